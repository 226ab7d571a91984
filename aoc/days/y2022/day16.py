"""Proboscidea Volcanium.

Technique: graph compression, depth-first search, branch and bound.

We walk through tunnels opening valves, and each open valve releases pressure until the time is up.
Most valves have a rate of 0 and are only corridors. So we work out the distances between the
working valves, and a plan becomes just an order in which to open some of them. Opening a valve
earns its rate times the minutes left, all at once.

The plain way tries every order that fits in the time. We skip most of them by using an upper bound:
what could still be gained if valves could be opened more than once? That depends only on the place
and the time left, so it fits in a small table. If even that gain would not catch up with the best
plan so far, we turn back.

In part 2 an elephant helps. The two workers never interact, except that they must open different
valves. So we note the best pressure for each set of valves that one worker can open, and look for
the best two sets that have no valve in common.

Few of those sets are needed. Take the best plan of all, which releases A, and the best plan for the
valves that it leaves, which releases B. A pair that beats A + B cannot contain a plan below B,
since its partner releases at most A. So the search can skip everything that falls more than A - B
short of the best.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import bfs, records

Valves = frozenset[str]
Plans = dict[Valves, int]  # the most pressure that can be released by opening each set of valves

FORM = r"Valve (\w+) has flow rate=(\d+); tunnels? leads? to valves? (\w+(?:, \w+)*)"
START = ""  # stands for being at AA without having opened it
MAX_MINUTES, MAX_STATES = 100, 1_000_000


class Cave(NamedTuple):
    rates: dict[str, int]
    tunnels: dict[str, list[str]]


class Move(NamedTuple):
    """Walking to a valve and opening it."""

    valve: str
    time_left: int  # once it is open
    gain: int  # all the pressure that it will release
    bound: int  # no plan can gain more than this from this move and the later ones together


Moves = Callable[[str, int], list[Move]]  # takes where we are and the time left


@hookimpl
def parse(text: str) -> Cave:
    cave = Cave({}, {})
    for number, (name, rate, listed) in enumerate(records(FORM, text), 1):
        others = listed.split(", ")
        if name in cave.rates:
            raise InputError(f"line {number}: valve {name} is described twice")
        if name in others or len(set(others)) < len(others):
            raise InputError(f"line {number}: a tunnel leads back to {name}, or is listed twice")
        cave.rates[name], cave.tunnels[name] = int(rate), others
    if unknown := {"AA"}.union(*cave.tunnels.values()) - cave.rates.keys():
        raise InputError(f"no line describes valve {min(unknown)}")
    return cave


def distances_to_working_valves(cave: Cave) -> dict[str, dict[str, int]]:
    """Return the minutes from the start, and from each working valve, to every other one."""
    working = {valve for valve, rate in cave.rates.items() if rate > 0}
    distances = {}
    for here in working | {START}:
        steps = bfs(["AA" if here == START else here], lambda valve: cave.tunnels[valve])
        targets = working - {here}
        distances[here] = {valve: steps[valve] for valve in steps if valve in targets}
    return distances


def moves_in(cave: Cave) -> Moves:
    """Return a function that lists the moves that there is time for, the highest bound first."""
    distances = distances_to_working_valves(cave)

    @cache
    def moves(here: str, time: int) -> list[Move]:
        found = []
        for valve, distance in distances[here].items():
            time_left = time - distance - 1
            if time_left > 0:
                gain = cave.rates[valve] * time_left
                later = moves(valve, time_left)
                bound = gain + (later[0].bound if later else 0)
                found.append(Move(valve, time_left, gain, bound))
        return sorted(found, key=lambda move: move.bound, reverse=True)

    return moves


def good_plans(moves: Moves, minutes: int, taken: Valves = frozenset(), margin: int = 0) -> Plans:
    """Return plans for one worker, including all that come within `margin` of the best.

    The plans leave the `taken` valves alone.
    """
    if not 0 <= minutes <= MAX_MINUTES:
        raise InputError(f"set --param minutes from 0 to {MAX_MINUTES}")
    plans: Plans = {}
    seen: dict[tuple[str, int, Valves], int] = {}  # the most pressure with which we got there
    best = 0

    def explore(here: str, time: int, opened: Valves, pressure: int) -> None:
        nonlocal best
        if seen.get((here, time, opened), -1) >= pressure:
            return
        seen[here, time, opened] = pressure
        if len(seen) > MAX_STATES:
            raise InputError("too many working valves are close together to search all the plans")
        best = max(best, pressure)
        if pressure >= best - margin:
            plans[opened] = max(pressure, plans.get(opened, 0))
        for valve, time_left, gain, bound in moves(here, time):
            if pressure + bound < best - margin:
                break  # the remaining moves have even lower bounds
            if valve not in opened and valve not in taken:
                explore(valve, time_left, opened | {valve}, pressure + gain)

    explore(START, minutes, frozenset(), 0)
    return plans


def best_pair(plans: Plans) -> int:
    """Return the most pressure that two plans with no valve in common release together."""
    ranked = sorted(plans, key=lambda valves: plans[valves])  # the best comes last
    # Comparing every two plans can take minutes in a tightly connected cave. So for each valve we
    # keep the plans that open it as one integer, in which bit i stands for ranked[i].
    plans_opening: defaultdict[str, int] = defaultdict(int)
    for i, valves in enumerate(ranked):
        for valve in valves:
            plans_opening[valve] |= 1 << i
    best = 0
    for valves in ranked:
        partners = (1 << len(ranked)) - 1  # all the plans
        for valve in valves:
            partners &= ~plans_opening[valve]
        if partners:
            best_partner = ranked[partners.bit_length() - 1]  # the highest bit that is left
            best = max(best, plans[valves] + plans[best_partner])
    return best


@hookimpl
def part1(data: Cave, minutes: int = 30) -> int:
    return max(good_plans(moves_in(data), minutes).values())


@hookimpl
def part2(data: Cave, minutes: int = 26) -> int:
    moves = moves_in(data)
    alone = good_plans(moves, minutes)
    best_valves = max(alone, key=lambda valves: alone[valves])
    from_the_rest = max(good_plans(moves, minutes, taken=best_valves).values())
    return best_pair(good_plans(moves, minutes, margin=alone[best_valves] - from_the_rest))
