"""Sonar Sweep: two sliding windows share all but their ends, so only the ends are compared."""

from aoc import hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(depth) for depth in lines(r"\d{1,9}", text)]


def increases(depths: list[int], window: int) -> int:
    return sum(first < last for first, last in zip(depths, depths[window:]))


@hookimpl
def part1(data: list[int]) -> int:
    return increases(data, window=1)


@hookimpl
def part2(data: list[int]) -> int:
    return increases(data, window=3)
