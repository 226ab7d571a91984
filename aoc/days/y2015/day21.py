"""RPG Simulator 20XX.

Technique: brute force, combinations.

We buy equipment for a fight in which both sides strike in turn. The shop allows only a few hundred
outfits, so we try them all. An item that costs and does nothing stands for an empty slot. Every
blow of one side does the same damage, so a fight needs no simulation: whoever needs fewer blows
wins, and the player wins a tie by striking first.
"""

import re
from collections.abc import Iterator
from itertools import combinations, product
from math import ceil

from aoc import InputError, hookimpl

Boss = tuple[int, ...]  # hit points, damage and armor

FORM = r"Hit Points: ([1-9]\d{0,8})\s+Damage: (\d{1,9})\s+Armor: (\d{1,9})\s*"

# An item is its cost, damage and armor.
NOTHING = 0, 0, 0
WEAPONS = [(8, 4, 0), (10, 5, 0), (25, 6, 0), (40, 7, 0), (74, 8, 0)]
ARMOR = [(13, 0, 1), (31, 0, 2), (53, 0, 3), (75, 0, 4), (102, 0, 5)]
RINGS = [(25, 1, 0), (50, 2, 0), (100, 3, 0), (20, 0, 1), (40, 0, 2), (80, 0, 3)]


@hookimpl
def parse(text: str) -> Boss:
    stats = re.fullmatch(FORM, text)
    if not stats:
        raise InputError("the boss needs three lines: Hit Points, Damage and Armor")
    return tuple(map(int, stats.groups()))


def blows(hit_points: int, damage: int, armor: int) -> int:
    """Return the number of blows that it takes to use up the hit points."""
    return ceil(hit_points / max(1, damage - armor))


def fights(boss: Boss, hit_points: int) -> Iterator[tuple[int, bool]]:
    """Yield each outfit's cost, and whether it wins."""
    boss_points, boss_damage, boss_armor = boss
    hands = combinations([NOTHING, NOTHING, *RINGS], 2)
    for weapon, suit, rings in product(WEAPONS, [NOTHING, *ARMOR], hands):
        cost, damage, armor = map(sum, zip(weapon, suit, *rings))
        yield cost, blows(boss_points, damage, boss_armor) <= blows(hit_points, boss_damage, armor)


@hookimpl
def part1(data: Boss, hit_points: int = 100) -> int:
    costs = [cost for cost, wins in fights(data, hit_points) if wins]
    if not costs:
        raise InputError("no outfit beats this boss")
    return min(costs)


@hookimpl
def part2(data: Boss, hit_points: int = 100) -> int:
    costs = [cost for cost, wins in fights(data, hit_points) if not wins]
    if not costs:
        raise InputError("every outfit beats this boss; see the parameter hit_points")
    return max(costs)
