"""Not Quite Lisp: count the brackets for the last floor; keep a running total for the basement."""

from aoc import InputError, hookimpl
from aoc.common import line


@hookimpl
def parse(text: str) -> str:
    return line(r"[()]+", text)


@hookimpl
def part1(data: str) -> int:
    return data.count("(") - data.count(")")


@hookimpl
def part2(data: str) -> int:
    floor = 0
    for position, bracket in enumerate(data, 1):
        floor += 1 if bracket == "(" else -1
        if floor < 0:
            return position
    raise InputError("Santa never enters the basement")
