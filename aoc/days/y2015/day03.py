"""Perfectly Spherical Houses in a Vacuum: the houses are the running totals of the moves."""

from itertools import accumulate

from aoc import hookimpl
from aoc.common import DIRECTIONS, Point, line


@hookimpl
def parse(text: str) -> list[Point]:
    return [DIRECTIONS[arrow] for arrow in line(r"[<>^v]+", text)]


def houses(moves: list[Point]) -> set[Point]:
    return set(accumulate(moves, initial=Point(0, 0)))


@hookimpl
def part1(data: list[Point]) -> int:
    return len(houses(data))


@hookimpl
def part2(data: list[Point]) -> int:
    return len(houses(data[::2]) | houses(data[1::2]))
