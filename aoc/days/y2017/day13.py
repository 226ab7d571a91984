"""Packet Scanners: a scanner is at the top at regular times, so it sieves out delays.

The sieve takes a window of delays at a time. The whole firewall repeats after the least common
multiple of the periods, so no later delay needs a look.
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
            caught = range(-(start + depth) % period(reach), WINDOW, period(reach))
            safe[caught.start :: caught.step] = bytes(len(caught))
        if True in safe:
            return start + safe.index(True)
    raise InputError(f"the packet is caught at every delay below {limit:,}")
