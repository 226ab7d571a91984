"""Encoding Error: a set finds each number's pair, and running totals find the contiguous range."""

from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(number) for number in lines(r"[1-9]\d{0,29}", text)]


def first_invalid(numbers: list[int], preamble: int) -> int:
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
    index = {total: i for i, total in enumerate(accumulate(data, initial=0))}
    runs = [data[i : index.get(total + invalid, i)] for total, i in index.items()]
    weaknesses = {min(run) + max(run) for run in runs if len(run) > 1}
    if len(weaknesses) != 1:
        raise InputError(f"ranges that sum to {invalid} give {len(weaknesses)} answers, not one")
    return weaknesses.pop()
