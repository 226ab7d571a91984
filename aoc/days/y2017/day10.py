"""Knot Hash: the line is a list of lengths for part 1, and any ASCII text for part 2."""

from aoc import InputError, hookimpl
from aoc.common import ints, line

from .knot import knot_hash, tie


@hookimpl
def parse(text: str) -> str:
    return line("[ -~]{0,1000}", text)


@hookimpl
def part1(data: str, n: int = 256) -> int:
    if not 2 <= n <= 256:
        raise InputError(f"the parameter n is {n}; the circle can have 2 to 256 marks")
    lengths = ints(line(r"\d+(?:, ?\d+)*", data))
    if max(lengths) > n:
        raise InputError(f"a length of {max(lengths)} does not fit a circle of n={n} marks")
    first, second, *_ = tie(lengths, n)
    return first * second


@hookimpl
def part2(data: str) -> str:
    return knot_hash(data).hex()
