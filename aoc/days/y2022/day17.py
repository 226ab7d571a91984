"""Pyroclastic Flow.

Technique: simulation, cycle detection, bitmask.

Rocks of five shapes fall into a shaft seven units wide, pushed sideways by a repeating pattern of
jets. We want the tower's height after 2022 rocks, and then after a trillion.

The shapes and the jets repeat, so in time the tower does too. Before each rock we note its shape,
the place in the jet pattern and the top rows of the tower. When all three come up again, every
later cycle adds the same height, and we can skip ahead. Many solutions guess how many rows to
compare. We take as many as any rock has fallen through so far, so nothing below them has played a
part and the cycle is certain.

For speed, a row is one byte with a bit for each column, and a rock is four rows packed into one
integer. A push is then a shift, and a collision is a bitwise and.
"""

from collections.abc import Hashable, Iterator
from itertools import cycle

from aoc import InputError, hookimpl
from aoc.common import extrapolate, line

# The rows of each rock from the bottom up, placed two columns from the left wall.
SHAPES = [
    [0b0011110],
    [0b0001000, 0b0011100, 0b0001000],
    [0b0011100, 0b0000100, 0b0000100],
    [0b0010000, 0b0010000, 0b0010000, 0b0010000],
    [0b0011000, 0b0011000],
]
ROCKS = [int.from_bytes(rows, "little") for rows in SHAPES]
LEFT_COLUMN = int.from_bytes([0b1000000] * 4, "little")
RIGHT_COLUMN = int.from_bytes([0b0000001] * 4, "little")
FLOOR = 0b1111111
MAX_PUSHES = 2_000_000


@hookimpl
def parse(text: str) -> str:
    return line("[<>]+", text)


def push(rock: int, jet: str, rows: int) -> int:
    """Return the rock after a push. It stays put if a wall or one of these rows is in its way."""
    if jet == "<":
        pushed = rock if rock & LEFT_COLUMN else rock << 1
    else:
        pushed = rock if rock & RIGHT_COLUMN else rock >> 1
    return rock if pushed & rows else pushed


def history(jets: str) -> Iterator[tuple[Hashable, int]]:
    """Before each rock, yield everything that decides the future, and the tower's height."""
    tower = bytearray([FLOOR])
    pushes, deepest_fall = 0, 1
    for rock in cycle(ROCKS):
        state = rock, pushes % len(jets), bytes(tower[-deepest_fall:])
        yield state, len(tower) - 1

        y = len(tower) + 3  # the rock's lowest row
        rows = 0  # the tower's four rows from y upward, packed like a rock
        while True:
            rock = push(rock, jets[pushes % len(jets)], rows)
            pushes += 1
            rows_after_fall = int.from_bytes(tower[y - 1 : y + 3], "little")
            if rock & rows_after_fall:
                break
            y, rows = y - 1, rows_after_fall

        deepest_fall = max(deepest_fall, len(tower) - y + 1)
        # Empty rows at the top are dropped, so that the tower's length gives its height.
        tower[y : y + 4] = (rock | rows).to_bytes(4, "little").rstrip(b"\0")
        if pushes > MAX_PUSHES:
            raise InputError(f"the tower's top does not repeat within {MAX_PUSHES:,} jets")


def height(jets: str, rocks: int) -> int:
    """Return the height of the tower after that many rocks."""
    if rocks < 0:
        raise InputError("set --param rocks to 0 or more")
    return extrapolate(history(jets), rocks)


@hookimpl
def part1(data: str, rocks: int = 2022) -> int:
    return height(data, rocks)


@hookimpl
def part2(data: str, rocks: int = 1_000_000_000_000) -> int:
    return height(data, rocks)
