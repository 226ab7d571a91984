"""Tuning Trouble.

Technique: sliding window, sets.

We look for the first place where 4 (or 14) letters in a row are all different. A set drops repeated
letters, so a window's letters all differ exactly when its set is as large as the window.
"""

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line("[a-z]+", text)


def marker_end(stream: str, size: int) -> int:
    """Return how many letters have been read when the last `size` of them first all differ."""
    for end in range(size, len(stream) + 1):
        if len(set(stream[end - size : end])) == size:
            return end
    raise InputError(f"there is no marker: no {size} letters in a row all differ")


@hookimpl
def part1(data: str) -> int:
    return marker_end(data, 4)


@hookimpl
def part2(data: str) -> int:
    return marker_end(data, 14)
