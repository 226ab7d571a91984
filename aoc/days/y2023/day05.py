"""If You Give A Seed A Fertilizer: push whole intervals through the maps, not single seeds.

A map cuts an interval where its rules begin and end, and shifts each piece as one. Part 1's seeds
are intervals of length one.
"""

from collections.abc import Iterator
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import gaps, int_records, ints, line, merge_ranges, overlap, records, sections

Map = dict[range, int]  # how far the numbers of each range are shifted
Almanac = tuple[list[int], list[Map]]

NUMBER = r"(\d{1,18})"


@hookimpl
def parse(text: str) -> Almanac:
    (first, _), *blocks = sections(text)
    seeds = ints(line(f"seeds:(?: +{NUMBER})+", first))
    category, maps = "seed", []
    for block, start in blocks:
        title, _, body = block.partition("\n")
        [(source, target)] = records(r"(\w+)-to-(\w+) map:", title, start)
        if source != category:
            raise InputError(f"line {start}: the next map must be from {category}")
        if not body:
            raise InputError(f"line {start}: this map has no ranges")
        rules = int_records(f"{NUMBER} +{NUMBER} +{NUMBER}", body, start + 1)
        spans = sorted((low, low + n, to - low) for to, low, n in rules if n)
        if any(b[0] < a[1] for a, b in pairwise(spans)):
            raise InputError(f"line {start}: two ranges of this map overlap")
        category = target
        maps.append({range(low, high): shift for low, high, shift in spans})
    if category != "location":
        raise InputError(f"the maps end at {category}, not at location")
    return seeds, maps


def convert(spans: list[range], rules: Map) -> Iterator[range]:
    for span in spans:
        pieces = {piece: shift for rule, shift in rules.items() if (piece := overlap(span, rule))}
        yield from (range(p.start + shift, p.stop + shift) for p, shift in pieces.items())
        yield from gaps(span, pieces)


def lowest(spans: list[range], maps: list[Map]) -> int:
    for rules in maps:
        spans = merge_ranges(convert(spans, rules))
    return spans[0].start


@hookimpl
def part1(data: Almanac) -> int:
    seeds, maps = data
    return lowest([range(seed, seed + 1) for seed in seeds], maps)


@hookimpl
def part2(data: Almanac) -> int:
    seeds, maps = data
    if len(seeds) % 2 or 0 in seeds[1::2]:
        raise InputError("line 1: the seeds must be pairs of a start and a length above 0")
    return lowest([range(start, start + n) for start, n in zip(seeds[::2], seeds[1::2])], maps)
