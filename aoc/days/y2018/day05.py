"""Alchemical Reduction.

Technique: stack.

Two neighbouring letters vanish if they are the same letter in opposite cases, which can bring
another such pair together. This is like matching brackets. We read the polymer once, and keep what
has survived so far on a stack: each new unit either destroys the top one or is put on it.

The order of the reactions makes no difference to the result. So part 2 can take each letter out of
what part 1 leaves, which is much shorter than the input.
"""

from string import ascii_lowercase

from aoc import hookimpl
from aoc.common import line

CASE = ord("a") ^ ord("A")  # the one bit in which a small letter differs from its capital


@hookimpl
def parse(text: str) -> bytes:
    return line(r"[a-zA-Z]+", text).encode()


def react(polymer: bytes) -> bytes:
    """Return what is left of the polymer after all reactions."""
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
    lengths = []
    for letter in ascii_lowercase:
        both_cases = (letter + letter.upper()).encode()
        lengths.append(len(react(polymer.translate(None, delete=both_cases))))
    return min(lengths)
