"""Inventory Management System.

Technique: counting, hash table.

Part 1 counts the letters of each ID, and only cares whether some letter comes exactly twice or
exactly three times.

Part 2 wants the two IDs that differ in a single place. Comparing every pair would do. It is quicker
to notice that those two become equal when that place is cut out of both, so we cut each place out
of each ID, and look for the result that turns up twice.
"""

from collections import Counter

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[str]:
    ids = lines(r"[a-z]{1,1000}", text)
    for number, box in enumerate(ids, 1):
        if len(box) != len(ids[0]):
            raise InputError(f"line {number}: this ID is not as long as the first")
    return ids


@hookimpl
def part1(data: list[str]) -> int:
    repeats = [set(Counter(box).values()) for box in data]
    return sum(2 in counts for counts in repeats) * sum(3 in counts for counts in repeats)


@hookimpl
def part2(data: list[str]) -> str:
    seen = set()
    matches = []
    for box in set(data):
        for place in range(len(box)):
            rest = box[:place] + box[place + 1 :]
            if (place, rest) in seen:
                matches.append(rest)
            seen.add((place, rest))
    if len(matches) != 1 or not matches[0]:
        raise InputError("exactly two IDs must be the same but for one letter")
    return matches[0]
