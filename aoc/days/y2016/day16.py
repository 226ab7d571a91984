"""Dragon Checksum: never fill the disk. A checksum digit says whether a block's ones are even.

The ones in a block follow from the ones before its two ends. In a + "0" + b, the first n of b are
the last n of a, inverted. So up to there, there are n ones more than in a without its last n.
"""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[01]+", text)


def ones_before(state: str, end: int) -> int:
    if end <= len(state):
        return state.count("1", 0, end)
    half = len(state)
    while 2 * half + 1 < end:
        half = 2 * half + 1
    mirrored = end - half - 1
    return mirrored + ones_before(state, half - mirrored)


def checksum(state: str, length: int) -> str:
    if length < 2 or length % 2:
        raise InputError("the parameter disk_length must be even, and at least 2")
    block = length & -length  # the greatest power of two that divides it
    ones = [ones_before(state, end) for end in range(0, length + 1, block)]
    return "".join("0" if (after - before) % 2 else "1" for before, after in pairwise(ones))


@hookimpl
def part1(data: str, disk_length: int = 272) -> str:
    return checksum(data, disk_length)


@hookimpl
def part2(data: str, disk_length: int = 35651584) -> str:
    return checksum(data, disk_length)
