"""Lobby: each digit is the first of the largest that still leave enough batteries after them."""

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[0-9]+", text)


def joltage(bank: str, batteries: int) -> int:
    digits, start = "", 0
    for still_needed in reversed(range(batteries)):
        digits += max(bank[start : len(bank) - still_needed])
        start = bank.index(digits[-1], start) + 1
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
