"""Linen Layout.

Technique: dynamic programming.

A design is to be made by laying towels end to end. Part 1 asks whether that can be done, and part 2
in how many ways, which can be trillions.

How the first stripes were made has no effect on the rest. So we keep just the number of ways to
make each beginning of the design, starting with one way to make nothing. Wherever a towel fits, the
ways to reach its start are added to the ways to reach its end. A design is possible if the count
for its whole length is not zero.
"""

from aoc import InputError, hookimpl
from aoc.common import line, lines, sections

Onsen = tuple[set[str], list[str]]  # the towels, and the designs

STRIPES = "[wubrg]+"


@hookimpl
def parse(text: str) -> Onsen:
    (top, _), bottom = sections(text, 2)
    towels = line(f"{STRIPES}(?:, {STRIPES})*", top).split(", ")
    if len(set(towels)) < len(towels):
        raise InputError("line 1: a pattern is listed twice")
    return set(towels), lines(STRIPES, *bottom)


def arrangements(towels: set[str], designs: list[str]) -> list[int]:
    """Return for each design the number of ways to make it."""
    prefixes = {towel[:i] for towel in towels for i in range(1, len(towel) + 1)}
    counts = []
    for design in designs:
        ways = [1] + [0] * len(design)  # ways[n] is for the first n stripes
        for start in range(len(design)):
            for stop in range(start + 1, len(design) + 1):
                stripes = design[start:stop]
                if stripes not in prefixes:  # no longer towel can fit here either
                    break
                if stripes in towels:
                    ways[stop] += ways[start]
        counts.append(ways[-1])
    return counts


@hookimpl
def part1(data: Onsen) -> int:
    return sum(count > 0 for count in arrangements(*data))


@hookimpl
def part2(data: Onsen) -> int:
    return sum(arrangements(*data))
