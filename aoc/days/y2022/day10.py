"""Cathode-Ray Tube.

Technique: simulation, prefix sums.

A tiny processor has one register, X, and both parts need its value during each cycle. We list what
each cycle adds to X as it ends: a noop is one cycle that adds 0, and an addx is a cycle that adds 0
followed by one that adds the amount. X is then the running total of that list.

Part 2 draws one pixel per cycle, which is lit if its column is within one of X.
"""

from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import records

HEIGHT = 6


@hookimpl
def parse(text: str) -> list[int]:
    additions = []
    for (amount,) in records(r"noop|addx (-?\d+)", text):
        additions += [0, int(amount)] if amount else [0]
    return additions


def x_during(additions: list[int], cycles: int, parameter: str) -> list[int]:
    """Return X during each of the first cycles. `parameter` is named if there are too few."""
    if not 0 < cycles <= len(additions):
        raise InputError(
            f"the program runs for {len(additions)} cycles, not {cycles}; set --param {parameter}"
        )
    return list(accumulate(additions[: cycles - 1], initial=1))


@hookimpl
def part1(data: list[int], cycles: int = 220) -> int:
    xs = x_during(data, cycles, "cycles")
    return sum(cycle * xs[cycle - 1] for cycle in range(20, cycles + 1, 40))


@hookimpl
def part2(data: list[int], width: int = 40) -> str:
    xs = x_during(data, width * HEIGHT, "width")
    pixels = "".join("#" if abs(i % width - x) <= 1 else "." for i, x in enumerate(xs))
    return "\n".join(pixels[i : i + width] for i in range(0, len(pixels), width))
