"""Doesn't He Have Intern-Elves For This?: each rule is a regular expression."""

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


@hookimpl
def part1(data: list[str]) -> int:
    allowed = (string for string in data if not FORBIDDEN.search(string))
    return sum(
        1 for string in allowed if THREE_VOWELS.search(string) and DOUBLE_LETTER.search(string)
    )


@hookimpl
def part2(data: list[str]) -> int:
    return sum(1 for string in data if PAIR_TWICE.search(string) and SANDWICH.search(string))
