"""Beacon Scanner: match pairs of beacons by their shape, and let the matches vote.

A pair's shape is its three distances along the axes, sorted, which no turn or shift changes. Two
scanners that share 12 beacons share 66 pairs, so most are told apart by their shapes alone. For
the rest, each way to lay a pair on one of its shape is a vote for a turn and a shift, and the one
that lays 12 beacons on each other gets 66 votes.
"""

from collections import Counter
from itertools import combinations, permutations, product
from math import comb, prod
from operator import itemgetter

from aoc import InputError, hookimpl
from aoc.common import Point, int_records, lines, manhattan, sections

Report = list[Point]
Shapes = dict[tuple[int, ...], list[tuple[Point, Point]]]

RANGE = 1000
SHARED = 12
VOTES = comb(SHARED, 2)
MAX_BEACONS = 60

# Each picks from (x, y, z, -x, -y, -z). Swapping two axes mirrors, and so does reversing one.
TURNS = [
    itemgetter(*[axis if sign > 0 else axis + 3 for axis, sign in zip(axes, signs)])
    for axes in permutations(range(3))
    for signs in product((1, -1), repeat=3)
    if prod(signs) == (-1) ** sum(a > b for a, b in combinations(axes, 2))
]


@hookimpl
def parse(text: str) -> list[Report]:
    reports = []
    for block, start in sections(text):
        title, _, rest = block.partition("\n")
        lines(r"--- scanner \d+ ---", title, start)
        found = int_records(r"(-?\d{1,4}),(-?\d{1,4}),(-?\d{1,4})", rest, start + 1)
        if len(set(found)) < len(found) or any(abs(n) > RANGE for p in found for n in p):
            raise InputError(f"line {start}: this scanner lists a beacon twice, or out of range")
        if len(found) > MAX_BEACONS:
            raise InputError(f"line {start}: the limit is {MAX_BEACONS} beacons for a scanner")
        reports.append([Point(*beacon) for beacon in found])
    return reports


def turned(p: Point, turn: int) -> Point:
    return Point(*TURNS[turn]((*p, *-p)))


def shapes(report: Report) -> Shapes:
    found: Shapes = {}
    for p, q in combinations(report, 2):
        found.setdefault(tuple(sorted(map(abs, q - p))), []).append((p, q))
    return found


def fits(fixed: Shapes, loose: Shapes) -> list[tuple[int, Point]]:
    """Each turn and shift that lays enough of the loose beacons on the fixed ones."""
    shared = fixed.keys() & loose.keys()
    if sum(len(loose[shape]) for shape in shared) < VOTES:
        return []
    votes: Counter[tuple[int, Point]] = Counter()
    for shape in shared:
        for (p, q), (r, s) in product(fixed[shape], loose[shape]):
            anchors, both_ways = {q - p: p, p - q: q}, (*s - r, *r - s)
            for turn, pick in enumerate(TURNS):
                if anchor := anchors.get(pick(both_ways)):
                    votes[turn, anchor - turned(r, turn)] += 1
    return [fit for fit, count in votes.items() if count >= VOTES]


def chart(reports: list[Report]) -> tuple[list[Point], set[Point]]:
    """Where the scanners and the beacons are, as the first scanner sees it."""
    loose = {i: shapes(report) for i, report in enumerate(reports) if i}
    placed = [(Point(0, 0, 0), reports[0])]
    for _, seen in placed:
        fixed = shapes(seen)
        for i in list(loose):
            found = fits(fixed, loose[i])
            if len(found) > 1:
                raise InputError(f"report {i + 1} fits another in more than one way")
            for turn, scanner in found:
                placed.append((scanner, [scanner + turned(p, turn) for p in reports[i]]))
                del loose[i]
    if loose:
        raise InputError(
            f"no chain of overlaps of {SHARED} beacons joins report {min(loose) + 1} to the first"
        )
    beacons = {beacon for _, seen in placed for beacon in seen}
    for scanner, seen in placed:
        if any(max(map(abs, p - scanner)) < RANGE for p in beacons.difference(seen)):
            raise InputError(f"the scanner at {tuple(scanner)} leaves out a beacon in its range")
    return [scanner for scanner, _ in placed], beacons


@hookimpl
def part1(data: list[Report]) -> int:
    _, beacons = chart(data)
    return len(beacons)


@hookimpl
def part2(data: list[Report]) -> int:
    if len(data) < 2:
        raise InputError("a distance needs two scanners, and there is one")
    scanners, _ = chart(data)
    return max(manhattan(a, b) for a, b in combinations(scanners, 2))
