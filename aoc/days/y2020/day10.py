"""Adapter Array.

Technique: sorting, dynamic programming.

Each adapter takes a joltage that is 1 to 3 below its own. A chain of all of them must therefore be
in sorted order, and part 1 counts the gaps in that order, with the outlet and the device at the
ends.

Part 2 counts the chains that may leave adapters out, and there are trillions. But a chain that ends
at some joltage comes from one of the three joltages below it. So the number of ways to reach it is
the sum of the ways to reach those three, and one pass upward finds them all.
"""

from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    """Return the joltages in order, from the outlet to the device."""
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
