"""Alchemical Reduction: a stack, on which each unit either lands or destroys the top one.

The order of reactions does not matter, so part 2 starts from what part 1 leaves.
"""

from string import ascii_lowercase

from aoc import hookimpl
from aoc.common import line

CASE = ord("a") ^ ord("A")  # the bit in which the two polarities differ


@hookimpl
def parse(text: str) -> bytes:
    return line(r"[a-zA-Z]+", text).encode()


def react(polymer: bytes) -> bytes:
    stack: list[int] = []
    for unit in polymer:
        if stack and stack[-1] ^ unit == CASE:
            stack.pop()
        else:
            stack.append(unit)
    return bytes(stack)


@hookimpl
def part1(data: bytes) -> int:
    return len(react(data))


@hookimpl
def part2(data: bytes) -> int:
    polymer = react(data)
    types = (bytes([unit, unit ^ CASE]) for unit in ascii_lowercase.encode())
    return min(len(react(polymer.translate(None, delete=pair))) for pair in types)
