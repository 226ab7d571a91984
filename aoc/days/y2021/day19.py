"""Beacon Scanner.

Technique: computational geometry, hash table, breadth-first search.

Each scanner lists the beacons near it in its own coordinates, and we know neither where it is nor
which of 24 ways it is turned. Scanners that overlap share at least 12 beacons. We take the first
scanner as fixed, and place the others one by one against those already placed.

To align two reports, try each rotation of the second, and subtract each of its beacons from each
beacon of the first. With the right rotation, all the shared beacons give the same difference, which
is the second scanner's position. So we look for a difference that occurs 12 times.

Doing that for every two scanners is slow, and most do not overlap. The distances between two
beacons along the three axes, once sorted, are a fingerprint that no rotation or shift can change.
Twelve shared beacons make 66 pairs with shared fingerprints, so we skip scanners that have fewer,
and otherwise try only the beacons in those pairs. Fingerprints like these are well known in the
Advent of Code community.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Point, int_records, lines, manhattan, sections

Vector = tuple[int, ...]
Report = list[Vector]  # the beacons that one scanner sees
Pairs = dict[Vector, list[tuple[Vector, Vector]]]  # a report's pairs of beacons, by fingerprint

RANGE = 1000
SHARED = 12
MAX_BEACONS = 60


class Scanner(NamedTuple):
    """A scanner that has been placed. Its coordinates are those that the first scanner uses."""

    position: Point
    beacons: Report


@hookimpl
def parse(text: str) -> list[Report]:
    reports = []
    for block, start in sections(text):
        title, _, rest = block.partition("\n")
        lines(r"--- scanner \d+ ---", title, start)
        report = int_records(r"(-?\d{1,4}),(-?\d{1,4}),(-?\d{1,4})", rest, start + 1)
        if len(set(report)) < len(report) or any(abs(n) > RANGE for p in report for n in p):
            raise InputError(f"line {start}: this scanner lists a beacon twice, or out of range")
        if len(report) > MAX_BEACONS:
            raise InputError(f"line {start}: the limit is {MAX_BEACONS} beacons for a scanner")
        reports.append(report)
    return reports


def rotations(vector: Vector) -> Iterator[Vector]:
    """Yield the 24 rotations of a vector: six ways to face, each with four ways to be up."""
    x, y, z = vector
    facings = (x, y, z), (-x, -y, z), (y, z, x), (-y, -z, x), (z, x, y), (-z, -x, y)
    for forward, up, side in facings:
        for _ in range(4):
            yield forward, up, side
            up, side = side, -up


def pairs_by_fingerprint(report: Report) -> Pairs:
    """Group the pairs of beacons by their three distances along the axes, in sorted order."""
    pairs: Pairs = {}
    for p, q in combinations(report, 2):
        fingerprint = tuple(sorted([abs(a - b) for a, b in zip(p, q)]))
        pairs.setdefault(fingerprint, []).append((p, q))
    return pairs


def alignments(placed: Pairs, unplaced: Pairs) -> Iterator[tuple[int, Point]]:
    """Yield each rotation (by its index) and position that makes enough beacons coincide."""
    shared = placed.keys() & unplaced.keys()
    if sum(len(unplaced[fingerprint]) for fingerprint in shared) < comb(SHARED, 2):
        return
    targets = {p for fingerprint in shared for pair in placed[fingerprint] for p in pair}
    candidates = {p for fingerprint in shared for pair in unplaced[fingerprint] for p in pair}
    for rotation, rotated in enumerate(zip(*map(rotations, candidates))):
        offsets = Counter((x - a, y - b, z - c) for x, y, z in targets for a, b, c in rotated)
        for offset, count in offsets.items():
            if count >= SHARED:
                yield rotation, Point(*offset)


def place_scanners(reports: list[Report]) -> list[Scanner]:
    """Return every scanner, found by working outward from the first through their overlaps."""
    unplaced = {i: pairs_by_fingerprint(reports[i]) for i in range(1, len(reports))}
    scanners = [Scanner(Point(0, 0, 0), reports[0])]
    for scanner in scanners:  # the list grows while we loop over it
        pairs = pairs_by_fingerprint(scanner.beacons)
        for i in list(unplaced):
            found = list(alignments(pairs, unplaced[i]))
            if len(found) > 1:
                raise InputError(f"report {i + 1} fits another in more than one way")
            if found:
                rotation, position = found[0]
                rotated = [list(rotations(beacon))[rotation] for beacon in reports[i]]
                scanners.append(Scanner(position, [position + beacon for beacon in rotated]))
                del unplaced[i]
    if unplaced:
        raise InputError(
            f"no chain of overlaps of {SHARED} beacons joins report {min(unplaced) + 1} "
            "to the first"
        )
    check_ranges(scanners)
    return scanners


def all_beacons(scanners: list[Scanner]) -> set[Vector]:
    return {beacon for scanner in scanners for beacon in scanner.beacons}


def check_ranges(scanners: list[Scanner]) -> None:
    """Raise InputError if a scanner does not report a beacon that is within its range."""
    beacons = all_beacons(scanners)
    for position, seen in scanners:
        if any(max(map(abs, position - p)) < RANGE for p in beacons.difference(seen)):
            raise InputError(f"the scanner at {tuple(position)} leaves out a beacon in its range")


@hookimpl
def part1(data: list[Report]) -> int:
    return len(all_beacons(place_scanners(data)))


@hookimpl
def part2(data: list[Report]) -> int:
    if len(data) < 2:
        raise InputError("a distance needs two scanners, and there is one")
    positions = [scanner.position for scanner in place_scanners(data)]
    return max(manhattan(a, b) for a, b in combinations(positions, 2))
