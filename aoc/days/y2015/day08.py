"""Matchsticks.

Technique: string processing, regular expressions.

Each line is a string literal, and we compare its length with the length of what it stands for. Only
the differences matter, and they come from the two quotes and the escapes. One regular expression
finds the escapes from left to right, so the second half of an escaped backslash is never taken for
the start of another escape. Encoding a line once more adds two quotes, and a backslash before each
quote and backslash.
"""

import re

from aoc import hookimpl
from aoc.common import lines

ESCAPE = r'\\\\|\\"|\\x[0-9a-fA-F]{2}'


@hookimpl
def parse(text: str) -> list[str]:
    return lines(rf'"(?:[^\\"\s]|{ESCAPE})*"', text)


@hookimpl
def part1(data: list[str]) -> int:
    return sum(2 + len(code) - len(re.sub(ESCAPE, "?", code)) for code in data)


@hookimpl
def part2(data: list[str]) -> int:
    return sum(2 + code.count("\\") + code.count('"') for code in data)
