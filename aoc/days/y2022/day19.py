"""Not Enough Minerals.

Technique: depth-first search, branch and bound.

A factory builds one robot per minute, robots collect the minerals that pay for more robots, and we
want the most geodes. Trying every choice in every minute is far too slow, so we cut the search down
in three ways, none of which can lose the best answer.

First, we choose which robot to build next and skip ahead to when it is ready, so waiting is never a
choice of its own. A geode robot is credited at once with all that it will ever open.

Second, only so much of a mineral can be spent in a minute. Once the stock and the robots cover that
until the end, another robot of that kind is useless.

Third, we abandon a state that could not beat the best result so far even in an easier factory. That
factory can build one robot of every kind in the same minute, and each kind pays from its own copy
of the ore. Nothing competes there, so building as early as possible is always best, and one quick
simulation gives its result.
"""

import re
from collections.abc import Iterator
from math import ceil, prod
from typing import NamedTuple

from aoc import InputError, hookimpl

FORM = re.compile(
    "Blueprint N: Each ore robot costs N ore[.] Each clay robot costs N ore[.] "
    "Each obsidian robot costs N ore and N clay[.] "
    "Each geode robot costs N ore and N obsidian[.]".replace("N", r"([1-9]\d{0,8})")
)
ORE, CLAY, OBSIDIAN, GEODE = range(4)
MAX_MINUTES, MAX_STATES = 100, 500_000

Amounts = list[int]  # of ore, clay and obsidian


class Blueprint(NamedTuple):
    number: int
    costs: list[Amounts]  # for each of the four kinds of robot


class State(NamedTuple):
    time: int  # the minutes that are left
    stock: Amounts
    robots: Amounts
    geodes: int  # all that the geode robots built so far will have opened by the end


@hookimpl
def parse(text: str) -> list[Blueprint]:
    """Return the blueprints. Each may be wrapped over several lines."""
    blueprints = []
    for place, words in enumerate(re.split(" (?=Blueprint)", " ".join(text.split())), 1):
        match = FORM.fullmatch(words)
        if not match:
            raise InputError(f"blueprint {place}: {words[:40]!r} does not give four robots' costs")
        number, ore1, ore2, ore3, clay, ore4, obsidian = map(int, match.groups())
        costs = [[ore1, 0, 0], [ore2, 0, 0], [ore3, clay, 0], [ore4, 0, obsidian]]
        blueprints.append(Blueprint(number, costs))
    return blueprints


def upper_bound(costs: list[Amounts], state: State) -> int:
    """Return the geodes that an easier factory would open, which the real one cannot beat."""
    time, (ore, clay, obsidian), robots, geodes = state
    # The three amounts are never reduced. Instead, a kind of robot is built whenever everything
    # collected so far would pay for all the new robots of that kind, and for one more.
    new_ore = new_clay = new_obsidian = new_geode = 0
    for time_left in range(time - 1, 0, -1):
        builds_ore = ore // costs[ORE][ORE] > new_ore
        builds_clay = ore // costs[CLAY][ORE] > new_clay
        builds_obsidian = (
            clay // costs[OBSIDIAN][CLAY] > new_obsidian
            and ore // costs[OBSIDIAN][ORE] > new_obsidian
        )
        if obsidian // costs[GEODE][OBSIDIAN] > new_geode and ore // costs[GEODE][ORE] > new_geode:
            new_geode += 1
            geodes += time_left
        ore += robots[ORE] + new_ore
        clay += robots[CLAY] + new_clay
        obsidian += robots[OBSIDIAN] + new_obsidian
        new_ore += builds_ore
        new_clay += builds_clay
        new_obsidian += builds_obsidian
    return geodes


def minutes_to_afford(cost: Amounts, state: State) -> int:
    """Return how long we must wait to pay this cost, or all the time left if we never can."""
    wait = 0
    for needed, held, rate in zip(cost, state.stock, state.robots):
        if needed > held:
            if rate == 0:
                return state.time
            wait = max(wait, ceil((needed - held) / rate))
    return wait


def next_states(costs: list[Amounts], most_used: Amounts, state: State) -> Iterator[State]:
    """Yield the state just after each kind of robot that is worth building next is ready."""
    time, stock, robots, geodes = state
    for kind, cost in enumerate(costs):
        if kind != GEODE and stock[kind] + robots[kind] * time >= most_used[kind] * time:
            continue  # this mineral can no longer run out
        minutes = minutes_to_afford(cost, state) + 1
        time_left = time - minutes
        if time_left <= 0:
            continue
        new_stock = [held + rate * minutes - paid for held, rate, paid in zip(stock, robots, cost)]
        if kind == GEODE:
            yield State(time_left, new_stock, robots, geodes + time_left)
        else:
            new_robots = robots.copy()
            new_robots[kind] += 1
            yield State(time_left, new_stock, new_robots, geodes)


def most_geodes(blueprint: Blueprint, minutes: int) -> int:
    """Return the most geodes that can be opened with this blueprint in that many minutes."""
    if not 0 <= minutes <= MAX_MINUTES:
        raise InputError(f"set --param minutes from 0 to {MAX_MINUTES}")
    costs = blueprint.costs
    # The most of each mineral that can be spent in a minute. Ore robots are left out, because
    # they are only needed to pay for the others.
    most_used = [max(amounts) for amounts in zip(*costs[CLAY:])]
    best = 0
    stack = [State(minutes, stock=[0, 0, 0], robots=[1, 0, 0], geodes=0)]
    for _ in range(MAX_STATES):
        if not stack:
            return best
        state = stack.pop()
        best = max(best, state.geodes)
        if upper_bound(costs, state) > best:
            stack += next_states(costs, most_used, state)
    raise InputError(f"blueprint {blueprint.number} leaves too many choices to search")


@hookimpl
def part1(data: list[Blueprint], minutes: int = 24) -> int:
    return sum(blueprint.number * most_geodes(blueprint, minutes) for blueprint in data)


@hookimpl
def part2(data: list[Blueprint], minutes: int = 32) -> int:
    return prod(most_geodes(blueprint, minutes) for blueprint in data[:3])
