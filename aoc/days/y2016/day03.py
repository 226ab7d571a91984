"""Squares With Three Sides: a triangle's longest side is less than half of its perimeter."""

from aoc import InputError, hookimpl
from aoc.common import int_records

Triples = list[tuple[int, ...]]


@hookimpl
def parse(text: str) -> Triples:
    return int_records(r"(\d+) +(\d+) +(\d+)", text)


def possible(triples: Triples) -> int:
    return sum(2 * max(sides) < sum(sides) for sides in triples)


@hookimpl
def part1(data: Triples) -> int:
    return possible(data)


@hookimpl
def part2(data: Triples) -> int:
    if len(data) % 3:
        raise InputError(f"the rows must come in threes, but there are {len(data)}")
    return possible(
        [sides for row in range(0, len(data), 3) for sides in zip(*data[row : row + 3])]
    )
