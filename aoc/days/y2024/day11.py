"""Plutonian Pebbles: the order never matters and few numbers occur, so count the stones of each."""

from collections import Counter, defaultdict
from functools import cache

from aoc import hookimpl
from aoc.common import ints, line


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"\d{1,18}(?: \d{1,18})*", text))


@cache
def change(stone: int) -> tuple[int, ...]:
    if stone == 0:
        return (1,)
    half, odd = divmod(len(str(stone)), 2)
    return (stone * 2024,) if odd else divmod(stone, 10**half)


def stones_after(stones: list[int], blinks: int) -> int:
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
