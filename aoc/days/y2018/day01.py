"""Chronal Calibration: each pass through the list repeats the one before, moved by the total.

So a frequency of the first pass can only drift onto one that has the same remainder by that total,
and it meets the nearest of those first.
"""

from collections import defaultdict
from itertools import accumulate, pairwise

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(change) for change in lines(r"[+-]\d+", text.replace(", ", "\n"))]


@hookimpl
def part1(data: list[int]) -> int:
    return sum(data)


@hookimpl
def part2(data: list[int]) -> int:
    *first_pass, drift = accumulate(data, initial=0)
    when: dict[int, int] = {}
    for time, frequency in enumerate(first_pass):
        if when.setdefault(frequency, time) < time:
            return frequency
    if drift == 0:
        return 0
    by_remainder = defaultdict(list)
    for frequency in sorted(first_pass, reverse=drift < 0):
        by_remainder[frequency % drift].append(frequency)
    meetings = [
        ((ahead - behind) // drift, when[behind], ahead)
        for frequencies in by_remainder.values()
        for behind, ahead in pairwise(frequencies)
    ]
    if not meetings:
        raise InputError("no frequency is ever reached twice")
    return min(meetings)[-1]
