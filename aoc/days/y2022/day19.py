"""Not Enough Minerals: choose the next robot and skip to when it is built, dropping lost causes.

A cause is lost if it cannot beat the best so far even in a kinder factory, which builds every kind
of robot at once, each from its own copy of the ore. There, building at once is always best. Nor is
there any use for another robot of a kind once its mineral is sure to last to the end.
"""

import re
from math import prod
from typing import NamedTuple

from aoc import InputError, hookimpl

FORM = re.compile(
    "Blueprint N: Each ore robot costs N ore[.] Each clay robot costs N ore[.] "
    "Each obsidian robot costs N ore and N clay[.] "
    "Each geode robot costs N ore and N obsidian[.]".replace("N", r"([1-9]\d{0,8})")
)
MAX_MINUTES, MAX_STATES = 100, 500_000

Amounts = tuple[int, int, int]  # of ore, clay and obsidian


class Blueprint(NamedTuple):
    number: int
    costs: tuple[Amounts, ...]  # of a robot for ore, clay, obsidian and geodes


@hookimpl
def parse(text: str) -> list[Blueprint]:
    """A blueprint may be wrapped over several lines."""
    blueprints = []
    for place, words in enumerate(re.split(" (?=Blueprint)", " ".join(text.split())), 1):
        match = FORM.fullmatch(words)
        if not match:
            raise InputError(f"blueprint {place}: {words[:40]!r} does not give four robots' costs")
        number, a, b, c, clay, d, obsidian = map(int, match.groups())
        blueprints.append(Blueprint(number, ((a, 0, 0), (b, 0, 0), (c, clay, 0), (d, 0, obsidian))))
    return blueprints


def hope(blueprint: Blueprint, time: int, stock: Amounts, robots: Amounts) -> int:
    """The geodes that new robots would open in the kinder factory."""
    (for_ore, _, _), (for_clay, _, _), for_obsidian, for_geode = blueprint.costs
    ore, clay, obsidian = stock  # all that has been had, spent or not
    new_ore = new_clay = new_obsidian = new_geode = geodes = 0
    for left in range(time - 1, 0, -1):
        builds_ore = ore >= (new_ore + 1) * for_ore
        builds_clay = ore >= (new_clay + 1) * for_clay
        n = new_obsidian + 1
        builds_obsidian = clay >= n * for_obsidian[1] and ore >= n * for_obsidian[0]
        n = new_geode + 1
        if obsidian >= n * for_geode[2] and ore >= n * for_geode[0]:
            new_geode, geodes = n, geodes + left
        ore += robots[0] + new_ore
        clay += robots[1] + new_clay
        obsidian += robots[2] + new_obsidian
        new_ore += builds_ore
        new_clay += builds_clay
        new_obsidian += builds_obsidian
    return geodes


def wait_for(cost: Amounts, stock: Amounts, robots: Amounts) -> int:
    """The minutes until the cost can be paid."""
    wait = 0
    for needed, held, rate in zip(cost, stock, robots):
        if needed > held:
            wait = max(wait, -((held - needed) // rate) if rate else MAX_MINUTES)
    return wait


def most_geodes(blueprint: Blueprint, minutes: int) -> int:
    if not 0 <= minutes <= MAX_MINUTES:
        raise InputError(f"set --param minutes from 0 to {MAX_MINUTES}")
    enough = [max(amounts) for amounts in zip(*blueprint.costs[1:])]
    best, states = 0, [(minutes, (0, 0, 0), (1, 0, 0), 0)]
    for _ in range(MAX_STATES):
        if not states:
            return best
        time, stock, robots, geodes = states.pop()
        best = max(best, geodes)
        if geodes + hope(blueprint, time, stock, robots) <= best:
            continue
        for kind, cost in enumerate(blueprint.costs):
            if kind < 3 and stock[kind] >= (enough[kind] - robots[kind]) * time:
                continue
            spent = wait_for(cost, stock, robots) + 1
            if (left := time - spent) > 0:
                a, b, c = (
                    have + rate * spent - paid for have, rate, paid in zip(stock, robots, cost)
                )
                more = robots[0] + (kind == 0), robots[1] + (kind == 1), robots[2] + (kind == 2)
                states.append((left, (a, b, c), more, geodes + left * (kind == 3)))
    raise InputError(f"blueprint {blueprint.number} leaves too many choices to search")


@hookimpl
def part1(data: list[Blueprint], minutes: int = 24) -> int:
    return sum(blueprint.number * most_geodes(blueprint, minutes) for blueprint in data)


@hookimpl
def part2(data: list[Blueprint], minutes: int = 32) -> int:
    return prod(most_geodes(blueprint, minutes) for blueprint in data[:3])
