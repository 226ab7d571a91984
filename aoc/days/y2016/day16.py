"""Dragon Checksum.

Technique: recursion, prefix sums.

Data grows from a to a + "0" + b, where b is a reversed and inverted, until it fills a disk. Its
checksum is then halved, pair by pair, until its length is odd. The plain method builds all 35
million digits of part 2. We never build any.

Each digit of the checksum comes from one block of the disk, whose size is the greatest power of two
that divides the disk's length. A pair gives 1 if it holds an even number of ones, and this carries
through every halving: the final digit is 1 if the whole block holds an even number of ones. So it
is enough to know how many ones come before each block's ends.

Suppose that a position lies n digits into b. Those n digits are the last n of a, inverted, so the
two stretches together hold exactly n ones. The ones before the position are therefore n, plus the
ones in a without its last n digits. That is the same question about data of half the size, so a few
dozen steps answer it.
"""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[01]+", text)


def ones_before(state: str, end: int) -> int:
    """Return the number of ones in the first `end` digits of the disk."""
    if end <= len(state):
        return state.count("1", 0, end)
    length_of_a = len(state)
    while 2 * length_of_a + 1 < end:
        length_of_a = 2 * length_of_a + 1
    into_b = end - length_of_a - 1
    return into_b + ones_before(state, length_of_a - into_b)


def checksum(state: str, length: int) -> str:
    """Return the checksum of a disk of that length."""
    if length < 2 or length % 2:
        raise InputError("the parameter disk_length must be even, and at least 2")
    block = 2
    while length % (2 * block) == 0:
        block *= 2
    ones = [ones_before(state, end) for end in range(0, length + 1, block)]
    return "".join("0" if (after - before) % 2 else "1" for before, after in pairwise(ones))


@hookimpl
def part1(data: str, disk_length: int = 272) -> str:
    return checksum(data, disk_length)


@hookimpl
def part2(data: str, disk_length: int = 35651584) -> str:
    return checksum(data, disk_length)
