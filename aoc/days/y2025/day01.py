"""Secret Entrance: count the multiples of 100 that each turn reaches on a dial that never wraps."""

from itertools import accumulate, pairwise

from aoc import hookimpl
from aoc.common import records

START, MARKS = 50, 100


@hookimpl
def parse(text: str) -> list[int]:
    turns = records(r"([LR])([1-9]\d*)", text)
    return [int(clicks) if side == "R" else -int(clicks) for side, clicks in turns]


def zeros(start: int, end: int) -> int:
    """How many clicks of a turn land on 0. A turn to the left is the mirror image of one right."""
    return end // MARKS - start // MARKS if start < end else zeros(-start, -end)


@hookimpl
def part1(data: list[int]) -> int:
    return sum(position % MARKS == 0 for position in accumulate(data, initial=START))


@hookimpl
def part2(data: list[int]) -> int:
    return sum(zeros(start, end) for start, end in pairwise(accumulate(data, initial=START)))
