"""Explosives in Cyberspace: only count. A character counts once for each repeat of it.

In part 2 that is the product of the markers that reach over it, which are kept on a stack.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import line

MARKER = re.compile(r"\((\d+)x(\d+)\)")


@hookimpl
def parse(text: str) -> str:
    return line(rf"(?:[A-Z]|{MARKER.pattern})+", text)


def length(file: str, nested: bool) -> int:
    total = here = 0
    stretches = [(len(file), 1)]  # where each ends, and its repeats in all; the innermost last
    while stretches:
        end, repeats = stretches[-1]
        marker = MARKER.search(file, here) if nested or len(stretches) == 1 else None
        if not marker or marker.start() >= end:
            total, here = total + (end - here) * repeats, end
            stretches.pop()
            continue
        reach = marker.end() + int(marker[1])
        if reach > end:
            raise InputError(
                f"column {marker.start() + 1}: {marker[0]} reaches past its data's end"
            )
        total, here = total + (marker.start() - here) * repeats, marker.end()
        stretches.append((reach, repeats * int(marker[2])))
    return total


@hookimpl
def part1(data: str) -> int:
    return length(data, nested=False)


@hookimpl
def part2(data: str) -> int:
    return length(data, nested=True)
