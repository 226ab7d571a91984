"""Packet Scanners.

Technique: modular arithmetic, sieve.

A packet crosses a firewall, one layer each tick, while a scanner in each layer sweeps down and up.
A scanner with range r is back at the top every 2(r - 1) ticks, and the packet reaches depth d at
time delay + d. So it is caught exactly when that time is a multiple of the period, and nothing
needs to be simulated.

Part 2 wants the first delay that is never caught. The plain method tests millions of delays in
turn. But each scanner rules out evenly spaced delays, so we cross those out with one slice
assignment, a window of delays at a time. The whole firewall repeats after the least common multiple
of the periods, so no later delay needs a look.
"""

from math import lcm

from aoc import InputError, hookimpl
from aoc.common import int_records

Firewall = dict[int, int]  # depth -> range

WINDOW = 100_000
MAX_DELAY = 200_000_000


@hookimpl
def parse(text: str) -> Firewall:
    firewall: Firewall = {}
    for number, (depth, reach) in enumerate(int_records(r"(\d+): ([1-9]\d*)", text), 1):
        if depth in firewall:
            raise InputError(f"line {number}: a second layer at depth {depth}")
        firewall[depth] = reach
    return firewall


def period(reach: int) -> int:
    """Return the ticks between a scanner's visits to the top."""
    return max(2 * (reach - 1), 1)


@hookimpl
def part1(data: Firewall) -> int:
    return sum(depth * reach for depth, reach in data.items() if depth % period(reach) == 0)


@hookimpl
def part2(data: Firewall) -> int:
    limit = min(lcm(*map(period, data.values())), MAX_DELAY)
    for start in range(0, limit, WINDOW):
        safe = bytearray([True]) * WINDOW
        for depth, reach in data.items():
            first_caught = -(start + depth) % period(reach)
            caught = range(first_caught, WINDOW, period(reach))
            safe[caught.start :: caught.step] = bytes(len(caught))
        if True in safe:
            return start + safe.index(True)
    raise InputError(f"the packet is caught at every delay below {limit:,}")
