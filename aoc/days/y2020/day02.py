"""Password Philosophy.

Technique: parsing, counting.

Each line has two numbers, a letter and a password. In part 1 the numbers are bounds on how often
the letter occurs. In part 2 they are positions, counted from 1, and exactly one of them must hold
the letter, which is the same as saying that the two comparisons differ.
"""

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
