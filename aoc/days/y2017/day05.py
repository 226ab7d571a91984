"""A Maze of Twisty Trampolines.

Technique: simulation, memoization, bitmask.

We follow a list of jumps, each of which changes after it is used, and count the jumps until we
leave the list. Part 1 does just that. The same plain loop solves part 2, but it takes over twenty
million jumps.

The short cut is a trick that is well known in the Advent of Code community. In part 2 an offset of
2 becomes 3 and an offset of 3 becomes 2, so an offset that reaches those values has settled for
good. The list settles from its start, and nearly all jumps are made in that stretch, always
forward.

We keep the settled stretch as blocks of eight offsets, each a bitmask of which are 3. What happens
in a block depends only on its bits and on where we enter it, so we work that out once and
afterwards cross the block with one look-up. The rest of the list is followed jump by jump.
"""

from aoc import hookimpl
from aoc.common import lines

BLOCK = 8
Crossing = tuple[int, int, int]  # the mask afterwards, the entry to the next block, and the jumps


@hookimpl
def parse(text: str) -> list[int]:
    return [int(offset) for offset in lines(r"[+-]?\d{1,9}", text)]


@hookimpl
def part1(data: list[int]) -> int:
    position = jumps = 0
    size = len(data)
    while 0 <= position < size:
        offset = data[position]
        data[position] = offset + 1
        position += offset
        jumps += 1
    return jumps


def cross(threes: int, position: int) -> Crossing:
    """Jump through one settled block, in which bit i of `threes` says that offset i is 3."""
    jumps = 0
    while position < BLOCK:
        offset = 3 if threes & (1 << position) else 2
        threes ^= 1 << position
        position += offset
        jumps += 1
    return threes, position - BLOCK, jumps


def settle(offsets: list[int], blocks: list[int]) -> None:
    """Append to the blocks each further one that holds only twos and threes."""
    while True:
        start = len(blocks) * BLOCK
        block = offsets[start : start + BLOCK]
        if len(block) < BLOCK or not set(block) <= {2, 3}:
            return
        blocks.append(sum(1 << i for i, offset in enumerate(block) if offset == 3))


@hookimpl
def part2(data: list[int]) -> int:
    known: list[list[Crossing | None]] = [[None] * 2**BLOCK for _ in range(BLOCK)]
    blocks: list[int] = []  # They replace the first `settled` offsets of the list.
    position = jumps = settled = 0
    size = len(data)
    while 0 <= position < size:
        if position < settled:
            first, entry = divmod(position, BLOCK)
            for i in range(first, len(blocks)):
                crossing = known[entry][blocks[i]]
                if crossing is None:
                    crossing = known[entry][blocks[i]] = cross(blocks[i], entry)
                blocks[i], entry, taken = crossing
                jumps += taken
            position = settled + entry
        else:
            offset = data[position]
            data[position] = offset - 1 if offset >= 3 else offset + 1
            if offset == 1:  # It has just become 2, which may complete the next block.
                settle(data, blocks)
                settled = len(blocks) * BLOCK
            position += offset
            jumps += 1
    return jumps
