"""Proboscidea Volcanium: search the orders of the working valves, dropping hopeless ones.

A plan is hopeless if it falls short even when valves may be opened again and again, which a small
table tells. With the elephant, the answer is the best two plans that share no valve. The best plan
and the best for the valves that it leaves are one such pair, and no better pair has a plan below
the second of them. So only the plans from there up are listed.
"""

from functools import cache
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import bfs, records

Plans = dict[int, int]  # the most pressure for each bit set of opened valves

FORM = r"Valve (\w+) has flow rate=(\d+); tunnels? leads? to valves? (\w+(?:, \w+)*)"
MAX_MINUTES, MAX_STATES = 100, 1_000_000


class Cave(NamedTuple):
    rates: dict[str, int]
    tunnels: dict[str, list[str]]


@hookimpl
def parse(text: str) -> Cave:
    cave = Cave({}, {})
    for number, (name, rate, others) in enumerate(records(FORM, text), 1):
        if name in cave.rates:
            raise InputError(f"line {number}: valve {name} is described twice")
        cave.rates[name], cave.tunnels[name] = int(rate), others.split(", ")
        if len({name, *cave.tunnels[name]}) <= len(cave.tunnels[name]):
            raise InputError(f"line {number}: a tunnel leads back to {name}, or is listed twice")
    if unknown := {"AA"}.union(*cave.tunnels.values()) - cave.rates.keys():
        raise InputError(f"no line describes valve {min(unknown)}")
    return cave


def plans(cave: Cave, minutes: int, taken: int = 0, slack: int = 0) -> Plans:
    """Plans that leave the taken valves alone: at least all those within `slack` of the best."""
    if not 0 <= minutes <= MAX_MINUTES:
        raise InputError(f"set --param minutes from 0 to {MAX_MINUTES}")
    bits = {name: 1 << i for i, name in enumerate(filter(cave.rates.get, cave.rates))}
    distances = {name: bfs([name], cave.tunnels.__getitem__) for name in ["AA", *bits]}

    @cache
    def choices(here: str, time: int) -> list[tuple[int, int, str, int]]:
        """(The most to hope for, the sure gain, the valve, the time left), the best first."""
        found = []
        for valve, distance in distances[here].items():
            left = time - distance - 1
            can_open = valve in bits and not bits[valve] & taken and (distance or time == minutes)
            if can_open and left > 0:
                gain, later = cave.rates[valve] * left, choices(valve, left)
                found.append((gain + (later[0][0] if later else 0), gain, valve, left))
        return sorted(found, reverse=True)

    found: Plans = {}
    seen: dict[tuple[str, int, int], int] = {}
    best = 0

    def explore(here: str, time: int, opened: int, pressure: int) -> None:
        nonlocal best
        if seen.get((here, time, opened), -1) >= pressure:
            return
        seen[here, time, opened] = pressure
        if len(seen) > MAX_STATES:
            raise InputError(f"{len(bits)} working valves this close together are too many to plan")
        if pressure >= best - slack:
            found[opened] = max(pressure, found.get(opened, 0))
            best = max(best, pressure)
        for hope, gain, valve, left in choices(here, time):
            if pressure + hope < best - slack:
                break
            if not opened & bits[valve]:
                explore(valve, left, opened | bits[valve], pressure + gain)

    explore("AA", minutes, 0, 0)
    return found


def best_pair(candidates: Plans) -> int:
    """Rank the plans. A plan's partner is the best that uses none of its valves."""
    ranked = sorted(candidates, key=candidates.__getitem__)  # so the best is the highest bit
    valves = range(max(ranked).bit_length())
    users = [int("".join(str(plan >> v & 1) for plan in reversed(ranked)), 2) for v in valves]
    best = 0
    for plan in reversed(ranked):
        if 2 * candidates[plan] <= best:
            break
        partners = (1 << len(ranked)) - 1
        for valve in valves:
            if plan >> valve & 1:
                partners &= ~users[valve]
        if partners:
            best = max(best, candidates[plan] + candidates[ranked[partners.bit_length() - 1]])
    return best


@hookimpl
def part1(data: Cave, minutes: int = 30) -> int:
    return max(plans(data, minutes).values())


@hookimpl
def part2(data: Cave, minutes: int = 26) -> int:
    alone = plans(data, minutes)
    mine = max(alone, key=alone.__getitem__)
    rest = max(plans(data, minutes, taken=mine).values())
    return best_pair(plans(data, minutes, slack=alone[mine] - rest))
