"""Stream Processing.

Technique: regular expressions, prefix sums.

The stream holds nested groups in braces, and garbage in angle brackets, where ! cancels the next
character. Garbage does not nest, so one regular expression matches it: any number of cancelled
pairs and ordinary characters, up to the closing bracket. Without the garbage only braces and commas
remain, and a group's score is the running count of open braces where it begins. Part 2 measures the
garbage that was found, less its cancelled pairs.
"""

import re
from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import line

GARBAGE = re.compile("<((?:!.|[^!>])*)>")


@hookimpl
def parse(text: str) -> str:
    stream = line("[{<].*", text)
    check_groups(stream)
    return stream


def check_groups(stream: str) -> None:
    """Refuse a stream that is not one well-formed group or piece of garbage."""
    outline = GARBAGE.sub("{}", stream)  # garbage may stand wherever a group may
    if not re.fullmatch(r"\{+\}+(?:,\{+\}+)*", outline):
        raise InputError("the stream must be groups and closed garbage, with commas between")
    *inside, end = depths(outline)
    if end or 0 in inside:
        raise InputError("the braces must pair up, inside one outermost group")


def depths(outline: str) -> list[int]:
    """Return the number of open groups after each character."""
    return list(accumulate((char == "{") - (char == "}") for char in outline))


@hookimpl
def part1(data: str) -> int:
    outline = GARBAGE.sub("", data)
    return sum(depth for char, depth in zip(outline, depths(outline)) if char == "{")


@hookimpl
def part2(data: str) -> int:
    return sum(len(re.sub("!.", "", garbage)) for garbage in GARBAGE.findall(data))
