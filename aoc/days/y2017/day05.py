"""A Maze of Twisty Trampolines: in part 2 the start of the list settles into twos and threes.

A settled offset only flips between those two, so a block of them is a bit mask, and every run
through it goes forward. Nearly all jumps are made there, and a table takes a block in one step.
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
    position, jumps, size = 0, 0, len(data)
    while 0 <= position < size:
        offset = data[position]
        data[position] = offset + 1
        position += offset
        jumps += 1
    return jumps


def cross(threes: int, position: int) -> Crossing:
    jumps = 0
    while position < BLOCK:
        offset = 2 + (threes >> position & 1)
        threes ^= 1 << position
        position += offset
        jumps += 1
    return threes, position - BLOCK, jumps


@hookimpl
def part2(data: list[int]) -> int:
    known: list[list[Crossing | None]] = [[None] * 2**BLOCK for _ in range(BLOCK)]
    blocks: list[int] = []
    position, jumps, settled, size = 0, 0, 0, len(data)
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
            continue
        offset = data[position]
        data[position] = offset - 1 if offset >= 3 else offset + 1
        if offset == 1:  # it has just settled, and may complete the next block
            while len(block := data[settled : settled + BLOCK]) == BLOCK and {*block} <= {2, 3}:
                blocks.append(sum((offset - 2) << i for i, offset in enumerate(block)))
                settled += BLOCK
        position += offset
        jumps += 1
    return jumps
