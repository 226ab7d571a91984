"""I Was Told There Would Be No Math: with its edges sorted, a box's smallest face comes first."""

from aoc import hookimpl
from aoc.common import int_records

Boxes = list[list[int]]  # each box's edges, shortest first


@hookimpl
def parse(text: str) -> Boxes:
    return [sorted(edges) for edges in int_records(r"([1-9]\d*)x([1-9]\d*)x([1-9]\d*)", text)]


@hookimpl
def part1(data: Boxes) -> int:
    return sum(2 * (a * b + b * c + a * c) + a * b for a, b, c in data)


@hookimpl
def part2(data: Boxes) -> int:
    return sum(2 * (a + b) + a * b * c for a, b, c in data)
