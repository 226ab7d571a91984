"""Encoding Error.

Technique: sliding window, sets, prefix sums.

Part 1 looks for the first number that is not the sum of two different numbers among the 25 before
it. With those in a set, each candidate's partner is one look-up.

Part 2 wants a run of neighbouring numbers that adds up to that one. The sum of a run is the
difference of two running totals. So we put the running totals in a dict, and for each start look up
whether the total that would end the run exists.
"""

from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(number) for number in lines(r"[1-9]\d{0,29}", text)]


def first_invalid(numbers: list[int], preamble: int) -> int:
    """Return the first number that is no sum of two of the `preamble` numbers before it."""
    if not 2 <= preamble < len(numbers):
        raise InputError(f"the parameter preamble={preamble} does not suit {len(numbers)} numbers")
    for i, number in enumerate(numbers[preamble:]):
        window = set(numbers[i : i + preamble])
        if not any(number - a in window and number - a != a for a in window):
            return number
    raise InputError(f"every number is a sum of two of the preamble={preamble} before it")


@hookimpl
def part1(data: list[int], preamble: int = 25) -> int:
    return first_invalid(data, preamble)


@hookimpl
def part2(data: list[int], preamble: int = 25) -> int:
    invalid = first_invalid(data, preamble)
    index_of = {total: i for i, total in enumerate(accumulate(data, initial=0))}
    weaknesses = set()
    for total, start in index_of.items():
        stop = index_of.get(total + invalid)
        if stop is not None and stop - start >= 2:
            run = data[start:stop]
            weaknesses.add(min(run) + max(run))
    if len(weaknesses) != 1:
        raise InputError(f"ranges that sum to {invalid} give {len(weaknesses)} answers, not one")
    return weaknesses.pop()
