"""Lens Library: a box is a dict, which keeps a replaced key's place and adds a new one last."""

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
    value = 0
    for code in text.encode():
        value = (value + code) * 17 % 256
    return value


@hookimpl
def part1(data: list[str]) -> int:
    return sum(map(digest, data))


@hookimpl
def part2(data: list[str]) -> int:
    boxes: dict[int, dict[str, int]] = defaultdict(dict)
    for step in data:
        label, _, focal = step.partition("=")
        if focal:
            boxes[digest(label)][label] = int(focal)
        elif step.endswith("-"):
            boxes[digest(step[:-1])].pop(step[:-1], None)
        else:
            raise InputError(f"{step[:40]!r} can be hashed, but it is no step")
    return sum(
        (box + 1) * slot * focal
        for box, lenses in boxes.items()
        for slot, focal in enumerate(lenses.values(), 1)
    )
