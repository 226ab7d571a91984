"""Pyroclastic Flow: drop rocks until the top of the tower repeats, then skip whole cycles.

The top means as many rows as any rock has fallen through so far. When that comes again with the
same rock and jet, nothing under it was touched in between, so the cycle is certain. A row is a
byte, and a rock is four of them in one integer, the lowest row first.
"""

from collections.abc import Hashable, Iterator
from itertools import cycle

from aoc import InputError, hookimpl
from aoc.common import extrapolate, line

SHAPES = [
    [0b0011110],
    [0b0001000, 0b0011100, 0b0001000],
    [0b0011100, 0b0000100, 0b0000100],
    [0b0010000, 0b0010000, 0b0010000, 0b0010000],
    [0b0011000, 0b0011000],
]
ROCKS = [int.from_bytes(rows, "little") for rows in SHAPES]
LEFT_EDGE, RIGHT_EDGE, FLOOR = 0x40404040, 0x01010101, 0x7F
MAX_PUSHES = 2_000_000


@hookimpl
def parse(text: str) -> str:
    return line("[<>]+", text)


def history(jets: str) -> Iterator[tuple[Hashable, int]]:
    """Before each rock: all that decides the future, and the tower's height."""
    tower = bytearray([FLOOR])
    pushes, deepest = 0, 1
    for rock in cycle(ROCKS):
        yield (rock, pushes % len(jets), bytes(tower[-deepest:])), len(tower) - 1
        y, rows = len(tower) + 3, 0  # the rock's lowest row, and the tower's four from there up
        while not rock & rows:
            if jets[pushes % len(jets)] == "<":
                pushed = rock if rock & LEFT_EDGE else rock << 1
            else:
                pushed = rock if rock & RIGHT_EDGE else rock >> 1
            rock = rock if pushed & rows else pushed
            pushes += 1
            y -= 1
            rows = int.from_bytes(tower[y : y + 4], "little")
        deepest = max(deepest, len(tower) - y)
        landed = rock | int.from_bytes(tower[y + 1 : y + 5], "little")
        tower[y + 1 : y + 5] = landed.to_bytes(4, "little").rstrip(b"\0")
        if pushes > MAX_PUSHES:
            raise InputError(f"the tower's top does not repeat within {MAX_PUSHES:,} jets")


def height(jets: str, rocks: int) -> int:
    if rocks < 0:
        raise InputError("set --param rocks to 0 or more")
    return extrapolate(history(jets), rocks)


@hookimpl
def part1(data: str, rocks: int = 2022) -> int:
    return height(data, rocks)


@hookimpl
def part2(data: str, rocks: int = 1_000_000_000_000) -> int:
    return height(data, rocks)
