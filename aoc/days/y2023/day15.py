"""Lens Library: a box is a dict, which keeps a replaced key's place and adds a new one last."""

from collections import defaultdict

from aoc import InputError, hookimpl


@hookimpl
def parse(text: str) -> list[str]:
    return text.replace("\n", "").split(",")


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
    for number, step in enumerate(data, 1):
        label, _, focal = step.partition("=")
        if focal.isdecimal():
            boxes[digest(label)][label] = int(focal)
        elif step.endswith("-"):
            boxes[digest(step[:-1])].pop(step[:-1], None)
        else:
            raise InputError(f"step {number}: {step[:40]!r} is neither LABEL=N nor LABEL-")
    return sum(
        (box + 1) * slot * focal
        for box, lenses in boxes.items()
        for slot, focal in enumerate(lenses.values(), 1)
    )
