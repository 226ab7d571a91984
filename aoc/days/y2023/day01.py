"""Trebuchet?!

Technique: regular expressions.

Each line is worth a number made of its first digit and its last. In part 2 a digit may also be
spelt out.

Spelt digits can share a letter: "twone" starts with a 2 and ends with a 1. Listing the matches from
left to right would use up the "o" and miss the 1, so we search twice. A plain search finds the
first digit. The same pattern with `.*` in front finds the last, because `.*` takes as much of the
line as it can and gives back only what the rest of the pattern needs.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import lines

DIGITS = {str(value): value for value in range(10)}
NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WORDS = {name: value for value, name in enumerate(NAMES, 1)}


@hookimpl
def parse(text: str) -> list[str]:
    return lines("[a-z0-9]+", text)


def calibration(document: list[str], values: dict[str, int]) -> int:
    """Add up the lines' values, given what each way of writing a digit is worth."""
    digit = f"({'|'.join(values)})"
    find_first, find_last = re.compile(digit).search, re.compile(".*" + digit).match
    total = 0
    for number, line in enumerate(document, 1):
        first, last = find_first(line), find_last(line)
        if not first or not last:
            raise InputError(f"line {number} has no digit")
        total += 10 * values[first[1]] + values[last[1]]
    return total


@hookimpl
def part1(data: list[str]) -> int:
    return calibration(data, DIGITS)


@hookimpl
def part2(data: list[str]) -> int:
    return calibration(data, DIGITS | WORDS)
