"""If You Give A Seed A Fertilizer: push whole intervals through the maps, not single seeds.

A map cuts an interval where its rules begin and end, and shifts each piece as one. Part 1's seeds
are intervals of length one.
"""

from collections.abc import Iterable, Iterator

from aoc import InputError, hookimpl
from aoc.common import ints, paragraphs

Interval = tuple[int, int]  # start and end; the end is not included
Map = list[tuple[int, int, int]]  # start, end and shift, sorted
Almanac = tuple[list[int], list[Map]]


@hookimpl
def parse(text: str) -> Almanac:
    seeds, *blocks = paragraphs(text)
    if not seeds.startswith("seeds:") or not ints(seeds):
        raise InputError("line 1 does not list the seeds")
    rules = [map(ints, block.split("\n")[1:]) for block in blocks]
    maps = [sorted((start, start + n, to - start) for to, start, n in block) for block in rules]
    return ints(seeds), maps


def convert(intervals: Iterable[Interval], rules: Map) -> Iterator[Interval]:
    for low, high in intervals:
        for start, end, shift in rules:
            if start < high and low < end:
                if low < start:
                    yield low, start
                yield max(low, start) + shift, min(high, end) + shift
                low = min(high, end)
                if low == high:
                    break
        if low < high:
            yield low, high


def lowest(intervals: Iterable[Interval], maps: list[Map]) -> int:
    for rules in maps:
        intervals = convert(intervals, rules)
    return min(intervals)[0]


@hookimpl
def part1(data: Almanac) -> int:
    seeds, maps = data
    return lowest([(seed, seed + 1) for seed in seeds], maps)


@hookimpl
def part2(data: Almanac) -> int:
    seeds, maps = data
    if len(seeds) % 2:
        raise InputError("line 1: the seeds do not come in pairs")
    return lowest([(start, start + n) for start, n in zip(seeds[::2], seeds[1::2]) if n], maps)
