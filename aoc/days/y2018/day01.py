"""Chronal Calibration.

Technique: prefix sums, modular arithmetic.

Part 1 adds up a list of changes. Part 2 applies the list over and over, and asks for the first
running total that comes up twice. The plain method keeps the totals in a set until one repeats,
which can take over a hundred passes through the list.

One pass is enough to work it out. Every pass visits the same frequencies as the one before, moved
by the sum of the list, which we call the drift. So a frequency of the first pass can only ever land
on another if the two differ by a multiple of the drift, that is, if they leave the same remainder.
Among those it meets its nearest neighbour first, and the earliest of all these meetings is the
answer.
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


def first_meeting(first_pass: list[int], drift: int) -> int:
    """Return the first frequency of the first pass that a later pass lands on."""
    place_in_pass = {frequency: place for place, frequency in enumerate(first_pass)}
    by_remainder = defaultdict(list)
    for frequency in sorted(first_pass, reverse=drift < 0):
        by_remainder[frequency % drift].append(frequency)
    meetings = []
    for frequencies in by_remainder.values():
        for behind, ahead in pairwise(frequencies):
            passes = (ahead - behind) // drift
            meetings.append((passes, place_in_pass[behind], ahead))
    if not meetings:
        raise InputError("no frequency is ever reached twice")
    _, _, frequency = min(meetings)
    return frequency


@hookimpl
def part2(data: list[int]) -> int:
    *first_pass, drift = accumulate(data, initial=0)
    seen = set()
    for frequency in [*first_pass, drift]:
        if frequency in seen:
            return frequency
        seen.add(frequency)
    return first_meeting(first_pass, drift)
