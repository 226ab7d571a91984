"""Mull It Over.

Technique: regular expressions.

We pick intact instructions such as `mul(2,3)` out of noise, which is just what a regular expression
does.

In part 2, everything from a `don't()` to the next `do()`, or to the end, is switched off. A second
pattern finds those stretches, even across line breaks. We split the text at them instead of
deleting them, so that the pieces on either side cannot join into a new instruction.
"""

import re

from aoc import InputError, hookimpl

MUL = re.compile(r"mul\(([0-9]{1,3}),([0-9]{1,3})\)")
DISABLED = re.compile(r"don't\(\).*?(?:do\(\)|\Z)", re.DOTALL)


@hookimpl
def parse(text: str) -> str:
    if not MUL.search(text):
        raise InputError("the memory holds no instruction like mul(2,3)")
    return text


def total(memory: str) -> int:
    """Add up the products of all the intact instructions."""
    return sum(int(a) * int(b) for a, b in MUL.findall(memory))


@hookimpl
def part1(data: str) -> int:
    return total(data)


@hookimpl
def part2(data: str) -> int:
    return sum(map(total, DISABLED.split(data)))
