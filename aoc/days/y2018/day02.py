"""Inventory Management System: two IDs that differ in one place are equal with that place cut."""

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
    cut = Counter((i, box[:i] + box[i + 1 :]) for box in set(data) for i in range(len(box)))
    common = [letters for (_, letters), boxes in cut.items() for _ in range(boxes - 1)]
    if len(common) != 1 or not common[0]:
        raise InputError("exactly two IDs must be the same but for one letter")
    return common[0]
