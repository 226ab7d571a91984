"""Adapter Array: the ways to reach a joltage are the ways to reach the three below it."""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    """The joltages in order, from the outlet to the device."""
    adapters = sorted(map(int, lines(r"[1-9]\d{0,3}", text)))
    chain = [0, *adapters, adapters[-1] + 3]
    for low, high in pairwise(chain):
        if not 1 <= high - low <= 3:
            raise InputError(f"the adapters make no chain: {high} jolts cannot follow {low}")
    return chain


@hookimpl
def part1(data: list[int]) -> int:
    differences = [high - low for low, high in pairwise(data)]
    return differences.count(1) * differences.count(3)


@hookimpl
def part2(data: list[int]) -> int:
    ways = {0: 1}
    for joltage in data[1:]:
        ways[joltage] = sum(ways.get(joltage - step, 0) for step in (1, 2, 3))
    return ways[data[-1]]
