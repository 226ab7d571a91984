"""Matchsticks: count only the differences, which come from the quotes and the escapes."""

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
