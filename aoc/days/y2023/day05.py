"""If You Give A Seed A Fertilizer.

Technique: interval arithmetic.

A seed's number goes through a chain of maps, each of which shifts some ranges of numbers and leaves
the rest alone. We want the lowest result.

Part 2 has billions of seeds, too many to convert one at a time. But neighbouring numbers are
shifted alike unless the edge of a rule falls between them. So we convert whole ranges: a map cuts a
range where its rules begin and end, and shifts each piece as one. Only a hundred or so pieces come
out of the last map, and the lowest start among them is the answer. Part 1's seeds are ranges of
length one.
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
        category = target
        maps.append(parse_map(body, start))
    if category != "location":
        raise InputError(f"the maps end at {category}, not at location")
    return seeds, maps


def parse_map(body: str, start: int) -> Map:
    """Read the lines below a map's title, which is on line `start`."""
    if not body:
        raise InputError(f"line {start}: this map has no ranges")
    rules = int_records(f"{NUMBER} +{NUMBER} +{NUMBER}", body, start + 1)
    spans = sorted((low, low + length, target - low) for target, low, length in rules if length)
    if any(low < high for (_, high, _), (low, _, _) in pairwise(spans)):
        raise InputError(f"line {start}: two ranges of this map overlap")
    return {range(low, high): shift for low, high, shift in spans}


def convert(spans: list[range], rules: Map) -> Iterator[range]:
    """Yield the ranges that a map turns these into. What no rule covers stays as it is."""
    for span in spans:
        pieces = {piece: shift for rule, shift in rules.items() if (piece := overlap(span, rule))}
        yield from (range(p.start + shift, p.stop + shift) for p, shift in pieces.items())
        yield from gaps(span, pieces)


def lowest(spans: list[range], maps: list[Map]) -> int:
    """Return the lowest location that any seed in these ranges leads to."""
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
