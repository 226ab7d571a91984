"""Reactor.

Technique: dynamic programming, topological sort.

We count the paths through a network in which data never flows back. The number of paths from a
device is the sum of the numbers from its outputs, so with each device sorted after its outputs, one
pass counts them all without following any.

Part 2 wants only the paths through both `dac` and `fft`. Such a path has three legs that are chosen
independently, so their counts multiply. We add the two possible orders, of which one always gives
0, since paths in both directions would make a cycle.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import prod

from aoc import InputError, hookimpl
from aoc.common import records

Outputs = dict[str, list[str]]  # each device comes after all of its outputs


@hookimpl
def parse(text: str) -> Outputs:
    rows = records(r"([a-z]+):((?: [a-z]+)+)", text)
    known = {"out", *(device for device, _ in rows)}
    outputs: Outputs = {"out": []}
    for number, (device, listed) in enumerate(rows, 1):
        names = listed.split()
        if device in outputs or len(set(names)) < len(names):
            raise InputError(f"line {number}: {device}, or one of its outputs, is listed twice")
        if missing := set(names) - known:
            raise InputError(f"line {number}: the device {min(missing)} has no line of its own")
        outputs[device] = names
    try:
        return {device: outputs[device] for device in TopologicalSorter(outputs).static_order()}
    except CycleError as error:
        raise InputError(f"data can flow from {error.args[1][0]} back to itself") from None


def paths(outputs: Outputs, start: str, end: str) -> int:
    """Count the paths from one device to another."""
    if start not in outputs:
        raise InputError(f"there is no device named {start}")
    ways: dict[str, int] = {}
    for device, names in outputs.items():
        ways[device] = 1 if device == end else sum(ways[name] for name in names)
    return ways[start]


@hookimpl
def part1(data: Outputs) -> int:
    return paths(data, "you", "out")


@hookimpl
def part2(data: Outputs) -> int:
    orders = ("svr", "dac", "fft", "out"), ("svr", "fft", "dac", "out")
    return sum(prod(paths(data, *leg) for leg in pairwise(stops)) for stops in orders)
