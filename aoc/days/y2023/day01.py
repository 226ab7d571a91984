"""Trebuchet?!: search each line from the front for its first digit, and greedily for its last.

Two searches are needed because spelt digits overlap: the last digit of "twone" is 1.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import lines

DIGITS = {str(value): value for value in range(10)}
NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WORDS = {name: value for value, name in enumerate(NAMES, 1)}


@hookimpl
def parse(text: str) -> list[str]:
    document = lines("[a-z0-9]+", text)
    if len(text) > 8 and not re.search("[a-z]", text):  # a line or two may have only digits
        raise InputError("there is no letter among the digits, so this is no calibration document")
    return document


def calibration(document: list[str], values: dict[str, int]) -> int:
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
