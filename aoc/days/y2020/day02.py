"""Password Philosophy: the two numbers bound a count, and then name positions from 1."""

from aoc import InputError, hookimpl
from aoc.common import records

Entries = list[tuple[int, int, str, str]]


@hookimpl
def parse(text: str) -> Entries:
    entries = []
    pattern = r"([1-9]\d*)-(\d+) ([a-z]): ([a-z]+)"
    for number, (low, high, letter, password) in enumerate(records(pattern, text), 1):
        if int(low) > int(high):
            raise InputError(f"line {number}: {low}-{high} runs backward")
        entries.append((int(low), int(high), letter, password))
    return entries


@hookimpl
def part1(data: Entries) -> int:
    return sum(low <= password.count(letter) <= high for low, high, letter, password in data)


@hookimpl
def part2(data: Entries) -> int:
    valid = 0
    for number, (first, second, letter, password) in enumerate(data, 1):
        if second > len(password):
            raise InputError(f"line {number}: the password has no position {second}")
        valid += (password[first - 1] == letter) != (password[second - 1] == letter)
    return valid
