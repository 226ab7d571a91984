"""Wizard Simulator 20XX.

Technique: A* search, simulation.

A wizard fights a boss with spells that cost mana, and we want the cheapest win. A state holds all
that matters for the rest of the fight: both sides' hit points, the mana, and the timers of the
three effects. A move is one round, which is a spell and then the boss's turn, and it costs the
spell's mana. The cheapest win is then a shortest path.

Dijkstra's algorithm would find it. A* gets there sooner, with an estimate of the mana still to
spend that is never too high: no spell does a point of damage for less than 9 mana, and only the
poison that is already at work comes free.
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


def after_effects(fight: Fight, player_loss: int) -> Fight:
    """Return the fight after one turn's effects, and the player's loss in that turn."""
    player, boss, mana, shield, poison, recharge = fight
    return Fight(
        player - player_loss,
        boss - 3 if poison else boss,
        mana + 101 if recharge else mana,
        max(0, shield - 1),
        max(0, poison - 1),
        max(0, recharge - 1),
    )


def spells(fight: Fight) -> Iterator[tuple[int, Fight]]:
    """Yield the cost and the outcome of each spell whose effect is not still active."""
    yield 53, fight._replace(boss=fight.boss - 4)
    yield 73, fight._replace(boss=fight.boss - 2, player=fight.player + 2)
    if not fight.shield:
        yield 113, fight._replace(shield=6)
    if not fight.poison:
        yield 173, fight._replace(poison=6)
    if not fight.recharge:
        yield 229, fight._replace(recharge=5)


def least_mana(start: Fight, damage: int, penalty: int) -> int:
    """Return the least mana that wins, if each of the player's turns starts with a penalty."""

    def rounds(fight: Fight) -> Iterator[tuple[Fight, int]]:
        """Yield the state after each possible round, with the mana that it costs."""
        if fight.player <= penalty:
            return
        fight = after_effects(fight, penalty)
        if fight.boss <= 0:
            yield fight, 0
        for cost, cast in spells(fight):
            if cost <= cast.mana:
                blow = max(1, damage - 7) if cast.shield else damage
                yield after_effects(cast._replace(mana=cast.mana - cost), blow), cost

    # The boss's blow comes last in a round. If he is dead by then, it never landed, so the
    # player's hit points do not matter.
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
    return least_mana(Fight(hit_points, boss, mana), damage, penalty=0)


@hookimpl
def part2(data: Boss, hit_points: int = 50, mana: int = 500) -> int:
    boss, damage = data
    return least_mana(Fight(hit_points, boss, mana), damage, penalty=1)
