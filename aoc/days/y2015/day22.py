"""Wizard Simulator 20XX: the cheapest path through the rounds of the fight, where mana is the cost.

No spell does a point of damage for less than 9 mana, which gives A* its estimate.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import cheapest_path

Boss = tuple[int, int]  # hit points and damage

MAX_HIT_POINTS = 100


class Fight(NamedTuple):
    player: int  # hit points
    boss: int
    mana: int
    shield: int = 0  # the turns left of each effect
    poison: int = 0
    recharge: int = 0


@hookimpl
def parse(text: str) -> Boss:
    stats = re.fullmatch(r"Hit Points: ([1-9]\d{0,8})\s+Damage: ([1-9]\d{0,8})\s*", text)
    if not stats:
        raise InputError("the boss needs two lines, Hit Points and Damage, each of at least 1")
    if int(stats[1]) > MAX_HIT_POINTS:
        raise InputError(f"this day takes a boss of at most {MAX_HIT_POINTS} hit points")
    return int(stats[1]), int(stats[2])


def after_effects(fight: Fight, hurt: int) -> Fight:
    """A turn's effects, with what the player loses in it."""
    player, boss, mana, shield, poison, recharge = fight
    return Fight(
        player - hurt,
        boss - 3 if poison else boss,
        mana + 101 if recharge else mana,
        max(0, shield - 1),
        max(0, poison - 1),
        max(0, recharge - 1),
    )


def spells(fight: Fight) -> Iterator[tuple[int, Fight]]:
    """The cost and the outcome of each spell that is not still at work."""
    yield 53, fight._replace(boss=fight.boss - 4)
    yield 73, fight._replace(boss=fight.boss - 2, player=fight.player + 2)
    if not fight.shield:
        yield 113, fight._replace(shield=6)
    if not fight.poison:
        yield 173, fight._replace(poison=6)
    if not fight.recharge:
        yield 229, fight._replace(recharge=5)


def least_mana(start: Fight, damage: int, toll: int) -> int:
    """`toll` is what the player loses at the start of each of their turns."""

    def rounds(fight: Fight) -> Iterator[tuple[Fight, int]]:
        if fight.player <= toll:
            return
        fight = after_effects(fight, toll)
        if fight.boss <= 0:
            yield fight, 0
        for cost, cast in spells(fight):
            if cost <= cast.mana:
                blow = max(1, damage - 7) if cast.shield else damage
                yield after_effects(cast._replace(mana=cast.mana - cost), blow), cost

    # A boss who is dead at the end of a round died before he struck.
    win = cheapest_path(
        [start],
        rounds,
        goal=lambda fight: fight.boss <= 0,
        estimate=lambda fight: 9 * max(0, fight.boss - 3 * fight.poison),
    )
    if win is None:
        raise InputError("no spells beat this boss")
    return win.cost


@hookimpl
def part1(data: Boss, hit_points: int = 50, mana: int = 500) -> int:
    boss, damage = data
    return least_mana(Fight(hit_points, boss, mana), damage, toll=0)


@hookimpl
def part2(data: Boss, hit_points: int = 50, mana: int = 500) -> int:
    boss, damage = data
    return least_mana(Fight(hit_points, boss, mana), damage, toll=1)
