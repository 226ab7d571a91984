"""Sensor Boost: run the program with the input 1, then 2. The computer is the helper `intcode`."""

from aoc import InputError, hookimpl
from aoc.common import ints, records

from .intcode import run


@hookimpl
def parse(text: str) -> list[int]:
    return [n for [line] in records(r"(-?\d+(?:, ?-?\d+)*,?)", text) for n in ints(line)]


def output(program: list[int], mode: int) -> str:
    """A real input prints one number; a test program may print several."""
    if not (printed := ",".join(map(str, run(program, [mode])))):
        raise InputError("the program halts without printing anything")
    return printed


@hookimpl
def part1(data: list[int]) -> str:
    return output(data, 1)


@hookimpl
def part2(data: list[int]) -> str:
    return output(data, 2)
