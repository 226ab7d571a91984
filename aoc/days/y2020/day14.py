"""Docking Data.

Technique: bit manipulation, inclusion-exclusion.

A program writes values to memory through a mask. In part 1 the mask changes the value: we keep the
bits under an X, and set those under a 1.

In part 2 the mask changes the address, and each X takes both values, so one write fills many
addresses. The plain method lists them all, which works for real inputs, as their masks have at most
nine Xs. We never list them, so that any number of Xs costs the same. Call the addresses of one
write a box: some bits are fixed, and the others are free. Two boxes overlap if they agree wherever
both are fixed, and the overlap is a box again.

The memory is kept as a sum of boxes, each with a value. A write first cancels whatever was at its
addresses, by adding its overlap with each box with that box's value negated, and then adds its own
box. In the end, each box counts its value once for each of its addresses.
"""

from collections import defaultdict
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records

Box = tuple[int, int]  # the bits of an address that are fixed, and those of them that are 1

BITS = 36
ALL_BITS = 2**BITS - 1
MAX_BOXES = 20_000


class Write(NamedTuple):
    ones: int  # the mask's 1s
    floating: int  # the mask's Xs
    address: int
    value: int


@hookimpl
def parse(text: str) -> list[Write]:
    program = records(rf"mask = ([01X]{{{BITS}}})|mem\[(\d+)\] = (\d+)", text)
    if not program[0][0]:
        raise InputError("line 1 must set the mask")
    writes = []
    for number, (mask, address, value) in enumerate(program, 1):
        if mask:
            ones = int(mask.replace("X", "0"), 2)
            floating = int(mask.replace("X", "1"), 2) - ones
        elif max(int(address), int(value)) >> BITS:
            raise InputError(f"line {number}: a number does not fit in {BITS} bits")
        else:
            writes.append(Write(ones, floating, int(address), int(value)))
    return writes


@hookimpl
def part1(data: list[Write]) -> int:
    memory = {address: (value & floating) | ones for ones, floating, address, value in data}
    return sum(memory.values())


def overlaps(memory: dict[Box, int], box: Box) -> list[tuple[Box, int]]:
    """Return the part of each box in the memory that is also in this one, with its value."""
    fixed, ones = box
    found = []
    for (other_fixed, other_ones), value in memory.items():
        disagreement = (ones ^ other_ones) & fixed & other_fixed
        if value and not disagreement:
            found.append(((fixed | other_fixed, ones | other_ones), value))
    return found


@hookimpl
def part2(data: list[Write]) -> int:
    memory: dict[Box, int] = defaultdict(int)
    for ones, floating, address, value in data:
        fixed = ALL_BITS & ~floating
        box = fixed, (address | ones) & fixed
        for overlap, old_value in overlaps(memory, box):
            memory[overlap] -= old_value
        memory[box] += value
        if len(memory) > MAX_BOXES:
            raise InputError(f"the writes overlap in more than {MAX_BOXES:,} ways")
    return sum(value * 2 ** (BITS - fixed.bit_count()) for (fixed, _), value in memory.items())
