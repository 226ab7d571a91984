"""Squares With Three Sides.

Technique: parsing, counting.

Three lengths make a triangle if any two together are longer than the third. Only the longest can
fail that test, and it passes exactly when it is less than half of the total. In part 2 the
triangles stand in columns, so we transpose each block of three rows with `zip`.
"""

from aoc import InputError, hookimpl
from aoc.common import int_records

Triples = list[tuple[int, ...]]


@hookimpl
def parse(text: str) -> Triples:
    return int_records(r"(\d+) +(\d+) +(\d+)", text)


def possible(triples: Triples) -> int:
    """Return how many of the triples can be the sides of a triangle."""
    return sum(2 * max(sides) < sum(sides) for sides in triples)


@hookimpl
def part1(data: Triples) -> int:
    return possible(data)


@hookimpl
def part2(data: Triples) -> int:
    if len(data) % 3:
        raise InputError(f"the rows must come in threes, but there are {len(data)}")
    triples: Triples = []
    for top in range(0, len(data), 3):
        triples += zip(*data[top : top + 3])
    return possible(triples)
