"""Linen Layout: count the ways to make each beginning of a design, from the shortest up."""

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
    beginnings = {towel[:i] for towel in towels for i in range(1, len(towel) + 1)}
    counts = []
    for design in designs:
        ways = [1] + [0] * len(design)
        for start in range(len(design)):
            for stop in range(start + 1, len(design) + 1):
                stripes = design[start:stop]
                if stripes not in beginnings:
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
