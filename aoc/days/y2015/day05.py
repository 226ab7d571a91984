"""Doesn't He Have Intern-Elves For This?

Technique: regular expressions.

A string is nice if it passes a few rules about its letters, and each rule is a short regular
expression. The rules about repeats use a backreference, which matches whatever the first group
matched. The second copy can only begin after the first has ended, so a pair can never overlap
itself.
"""

import re

from aoc import hookimpl
from aoc.common import lines

THREE_VOWELS = re.compile(r"[aeiou].*[aeiou].*[aeiou]")
DOUBLE_LETTER = re.compile(r"(.)\1")
FORBIDDEN = re.compile(r"ab|cd|pq|xy")
PAIR_TWICE = re.compile(r"(..).*\1")
SANDWICH = re.compile(r"(.).\1")


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[a-z]+", text)


def is_nice(string: str) -> bool:
    """Return whether the string passes the rules of part 1."""
    if FORBIDDEN.search(string):
        return False
    return bool(THREE_VOWELS.search(string) and DOUBLE_LETTER.search(string))


@hookimpl
def part1(data: list[str]) -> int:
    return sum(is_nice(string) for string in data)


@hookimpl
def part2(data: list[str]) -> int:
    return sum(1 for string in data if PAIR_TWICE.search(string) and SANDWICH.search(string))
