"""Lens Library.

Technique: hash table, simulation.

Part 1 defines a hash function, and part 2 builds a hash table with it: the hash of a label picks
one of 256 boxes, and each box holds its lenses in order.

A Python dict behaves just as a box should. It remembers the order of its keys, keeps a key's place
when its value is replaced, and puts a new key last.
"""

import re
from collections import defaultdict

from aoc import InputError, hookimpl

STEP = re.compile(r"[a-z]+(?:-|=[1-9])")


@hookimpl
def parse(text: str) -> list[str]:
    if re.fullmatch("[A-Z]+", text.strip()):  # the puzzle first shows the hash of one such word
        return [text.strip()]
    steps = "".join(row.strip() for row in text.split("\n")).split(",")
    for number, step in enumerate(steps, 1):
        if not STEP.fullmatch(step):
            raise InputError(f"step {number}: {step[:40]!r} is neither label=N nor label-")
    return steps


def digest(text: str) -> int:
    """Return the puzzle's hash of a text, from 0 to 255."""
    value = 0
    for code in text.encode():
        value = (value + code) * 17 % 256
    return value


@hookimpl
def part1(data: list[str]) -> int:
    return sum(map(digest, data))


def fill_boxes(steps: list[str]) -> dict[int, dict[str, int]]:
    """Follow the steps, and return each box's focal lengths by label, from front to back."""
    boxes: dict[int, dict[str, int]] = defaultdict(dict)
    for step in steps:
        if "=" in step:
            label, focal = step.split("=")
            boxes[digest(label)][label] = int(focal)
        elif step.endswith("-"):
            label = step.removesuffix("-")
            boxes[digest(label)].pop(label, None)
        else:
            raise InputError(f"{step[:40]!r} can be hashed, but it is no step")
    return boxes


@hookimpl
def part2(data: list[str]) -> int:
    return sum(
        (box + 1) * slot * focal
        for box, lenses in fill_boxes(data).items()
        for slot, focal in enumerate(lenses.values(), 1)
    )
