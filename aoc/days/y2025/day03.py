"""Lobby.

Technique: greedy algorithm.

From each line of digits we keep 2, or 12, in order, to make the largest number. A higher first
digit beats anything that the later digits can do, so we take the highest digit that still leaves
enough after it. If that digit occurs more than once we take the first, which leaves the most to
choose from. The remaining digits are the same problem again, on the rest of the line.
"""

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[0-9]+", text)


def joltage(bank: str, batteries: int) -> int:
    """Return the largest number that this many of the bank's digits make, kept in order."""
    digits, start = "", 0
    for still_needed in reversed(range(batteries)):
        best = max(bank[start : len(bank) - still_needed])
        digits += best
        start = bank.index(best, start) + 1
    return int(digits)


def total_joltage(banks: list[str], batteries: int) -> int:
    for number, bank in enumerate(banks, 1):
        if len(bank) < batteries:
            raise InputError(f"line {number}: this bank has fewer than {batteries} batteries")
    return sum(joltage(bank, batteries) for bank in banks)


@hookimpl
def part1(data: list[str]) -> int:
    return total_joltage(data, 2)


@hookimpl
def part2(data: list[str]) -> int:
    return total_joltage(data, 12)
