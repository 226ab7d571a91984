"""Stream Processing: one regular expression takes out the garbage, and leaves braces to count."""

import re
from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import line

GARBAGE = re.compile("<((?:!.|[^!>])*)>")


@hookimpl
def parse(text: str) -> str:
    stream = line("[{<].*", text)
    outline = GARBAGE.sub("{}", stream)  # garbage may stand wherever a group may
    if not re.fullmatch(r"\{+\}+(?:,\{+\}+)*", outline):
        raise InputError("the stream must be groups and closed garbage, with commas between")
    *inside, end = depths(outline)
    if end or 0 in inside:
        raise InputError("the braces must pair up, inside one outermost group")
    return stream


def depths(outline: str) -> list[int]:
    """The number of open groups after each character."""
    return list(accumulate((char == "{") - (char == "}") for char in outline))


@hookimpl
def part1(data: str) -> int:
    outline = GARBAGE.sub("", data)
    return sum(depth for char, depth in zip(outline, depths(outline)) if char == "{")


@hookimpl
def part2(data: str) -> int:
    return sum(len(re.sub("!.", "", garbage)) for garbage in GARBAGE.findall(data))
