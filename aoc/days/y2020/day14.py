"""Docking Data: a write with floating bits fills a box of addresses, which is never listed.

The memory is a sum of boxes, each with a value. A write first cancels whatever is there, by adding
its overlap with each box, negated. So the number of floating bits costs nothing.
"""

from collections import defaultdict
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records

BITS = 36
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
    memory = {address: value & floating | ones for ones, floating, address, value in data}
    return sum(memory.values())


@hookimpl
def part2(data: list[Write]) -> int:
    boxes: dict[tuple[int, int], int] = defaultdict(int)  # (fixed bits, those that are 1) -> value
    for ones, floating, address, value in data:
        fixed = (1 << BITS) - 1 - floating
        bits = (address | ones) & fixed
        overlaps = [
            ((fixed | other_fixed, bits | other_bits), old)
            for (other_fixed, other_bits), old in boxes.items()
            if not (bits ^ other_bits) & fixed & other_fixed and old
        ]
        for overlap, old in overlaps:
            boxes[overlap] -= old
        boxes[fixed, bits] += value
        if len(boxes) > MAX_BOXES:
            raise InputError(f"the writes overlap in more than {MAX_BOXES:,} ways")
    return sum(value << BITS - fixed.bit_count() for (fixed, _), value in boxes.items())
