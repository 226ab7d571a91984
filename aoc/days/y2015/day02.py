"""I Was Told There Would Be No Math.

Technique: parsing, sorting.

Both the paper and the ribbon for a box depend on its smallest face. That face is made of the two
shortest edges, so once the three edges are sorted, each part is a single formula.
"""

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
