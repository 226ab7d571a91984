"""Secret Entrance.

Technique: modular arithmetic, prefix sums.

A dial with 100 marks is turned left and right. Part 1 counts the turns that end on 0, and part 2
every click that lands on it.

Imagine the dial unrolled into a line, so that its position is a running total and every multiple of
100 stands for 0. A turn to the right lands on the multiples that are above its start and at most
its end, and two integer divisions count those. Mirroring a turn to the left reuses that formula,
and so avoids the usual mistakes when a turn starts or ends on 0.
"""

from itertools import accumulate, pairwise

from aoc import hookimpl
from aoc.common import records

START, MARKS = 50, 100


@hookimpl
def parse(text: str) -> list[int]:
    turns = records(r"([LR])([1-9]\d*)", text)
    return [int(clicks) if side == "R" else -int(clicks) for side, clicks in turns]


def zeros(start: int, end: int) -> int:
    """Count the clicks of a turn that land on a multiple of 100."""
    if end < start:  # a turn to the left is the mirror image of one to the right
        start, end = -start, -end
    return end // MARKS - start // MARKS


@hookimpl
def part1(data: list[int]) -> int:
    return sum(position % MARKS == 0 for position in accumulate(data, initial=START))


@hookimpl
def part2(data: list[int]) -> int:
    return sum(zeros(start, end) for start, end in pairwise(accumulate(data, initial=START)))
