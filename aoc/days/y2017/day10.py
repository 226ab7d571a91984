"""Knot Hash.

Technique: simulation, bit manipulation.

The knot hash reverses stretches of a circular list of marks, one for each length in the input. Part
1 reads the line as numbers and does one round. Part 2 reads the same line as ASCII codes, does 64
rounds, and folds each sixteen marks into a byte with exclusive or.

Reversing a stretch that wraps round the end is awkward, so `knot.py` turns the circle instead, to
keep the current position at the front. It remembers how far it has turned, and turns back at the
end.
"""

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
