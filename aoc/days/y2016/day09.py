"""Explosives in Cyberspace.

Technique: recursion, string processing.

A marker such as (3x2) says that the next three characters are repeated twice, and we want the
length of the decompressed file. That is far too long to build, so we only count. In part 1 a
marker's data counts as its length times the repeats. In part 2 the data may hold markers of its
own, so it counts as its own decompressed length times the repeats, which is a recursion.

The recursion is right because, in real inputs, an inner marker never reaches past the end of the
data that holds it, so every copy of that data expands in the same way. The rules do not promise
this. A file that breaks it is expanded marker by marker instead, as far as that is practical.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import line

MARKER = re.compile(r"\((\d+)x(\d+)\)")
MAX_WORK = 5_000_000  # characters that are copied when a file is expanded marker by marker
MAX_DEPTH = 200


@hookimpl
def parse(text: str) -> str:
    return line(rf"(?:[A-Z]|{MARKER.pattern})+", text)


def split_at(marker: re.Match[str]) -> tuple[str, int, str]:
    """Return a marker's data, its number of repeats, and the text after the data."""
    end = marker.end() + int(marker[1])
    if end > len(marker.string):
        raise InputError(f"the marker {marker[0]} reaches past the end of the file")
    return marker.string[marker.end() : end], int(marker[2]), marker.string[end:]


@hookimpl
def part1(data: str) -> int:
    total, rest = 0, data
    while marker := MARKER.search(rest):
        repeated, repeats, rest = split_at(marker)
        total += marker.start() + repeats * len(repeated)
    return total + len(rest)


def nested_length(text: str, depth: int = 0) -> int | None:
    """Return the fully decompressed length, or None if the markers are not neatly nested."""
    total = 0
    while marker := MARKER.search(text):
        if marker.end() + int(marker[1]) > len(text) or depth > MAX_DEPTH:
            return None
        repeated, repeats, text = split_at(marker)
        length = nested_length(repeated, depth + 1)
        if length is None:
            return None
        total += marker.start() + repeats * length
    ends_inside_a_marker = "(" in text
    return None if ends_inside_a_marker else total + len(text)


def expanded_length(text: str) -> int:
    """Return the fully decompressed length, by writing out the data of one marker at a time."""
    total = work = 0
    while marker := MARKER.search(text):
        repeated, repeats, rest = split_at(marker)
        work += len(text) + repeats * max(1, len(repeated))
        if work > MAX_WORK:
            raise InputError("the markers are not neatly nested, and are too many to expand")
        total += marker.start()
        text = repeated * repeats + rest
    return total + len(text)


@hookimpl
def part2(data: str) -> int:
    length = nested_length(data)
    return expanded_length(data) if length is None else length
