"""Plutonian Pebbles.

Technique: counting by kind.

At each blink, every stone changes or splits according to its own number. After 75 blinks there are
far too many for a list.

The puzzle stresses that the stones keep their order, but no rule looks at a neighbour, so the order
never matters. And splitting keeps the numbers small, so that only a few thousand different ones
ever occur. We therefore keep a count for each number, and apply the rule once for all the stones
that share it.
"""

from collections import Counter, defaultdict
from functools import cache

from aoc import hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"\d{1,18}(?: \d{1,18})*", text))


@cache
def change(stone: int) -> tuple[int, ...]:
    """Return what one blink makes of a stone."""
    if stone == 0:
        return (1,)
    digits = str(stone)
    if len(digits) % 2 == 1:
        return (stone * 2024,)
    half = len(digits) // 2
    return int(digits[:half]), int(digits[half:])


def stones_after(stones: list[int], blinks: int) -> int:
    """Count the stones after this many blinks."""
    counts: dict[int, int] = Counter(stones)
    for _ in range(blinks):
        before, counts = counts, defaultdict(int)
        for stone, count in before.items():
            for new in change(stone):
                counts[new] += count
    return sum(counts.values())


@hookimpl
def part1(data: list[int], blinks: int = 25) -> int:
    return stones_after(data, blinks)


@hookimpl
def part2(data: list[int], blinks: int = 75) -> int:
    return stones_after(data, blinks)
