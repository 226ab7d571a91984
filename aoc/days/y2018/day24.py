"""Immune System Simulator 20XX: fight it out, for one boost after another.

A larger boost can turn a win into a stalemate or a loss, so halving would not be safe. Who attacks
whom follows from the groups' order by effective power, and is kept for as long as that order lasts.
"""

import re
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records, sections

ARMIES = IMMUNE, INFECTION = "Immune System", "Infection"
MAX_FIGHTS = 1_000_000  # for one battle, and for all those of part 2
SETTING_UP = 50  # what a battle costs besides, counted in fights

TRAIT = r"(?:weak|immune) to [a-z]+(?:, [a-z]+)*"
GROUP = (
    rf"([1-9]\d*) units each with ([1-9]\d*) hit points (?:\(({TRAIT}(?:; {TRAIT})?)\) )?"
    r"with an attack that does ([1-9]\d*) ([a-z]+) damage at initiative (\d+)"
)


class Group(NamedTuple):
    initiative: int
    army: str
    units: int
    health: int
    damage: int
    attack: str
    factors: dict[str, int]  # by type of attack: 0 if it is immune, 2 if it is weak


@hookimpl
def parse(text: str) -> list[Group]:
    """The groups, from the highest initiative down."""
    unwrapped = re.sub(r" *\n (?=\S)(?!\d+ units)", " ", text)
    groups = []
    for army, (block, start) in zip(ARMIES, sections(unwrapped, 2)):
        heading, _, rest = block.partition("\n")
        if heading.strip() != f"{army}:":
            raise InputError(f"line {start}: this should be the heading '{army}:'")
        for units, health, traits, damage, attack, initiative in records(GROUP, rest, start + 1):
            factors = {
                kind: 2 if trait == "weak" else 0
                for trait, kinds in re.findall(r"(\w+) to ([^;]+)", traits)
                for kind in kinds.split(", ")
            }
            groups.append(
                Group(int(initiative), army, int(units), int(health), int(damage), attack, factors)
            )
    if len({group.initiative for group in groups}) < len(groups):
        raise InputError("two groups have the same initiative")
    return sorted(groups, reverse=True)


def choose_targets(groups: list[Group], order: list[int]) -> list[tuple[int, int, int, int]]:
    """The attacks in turn: by whom, on whom, their factor, and the hit points of a unit hit."""
    free = {army: [i for i in order if groups[i].army != army] for army in ARMIES}
    attacks = []
    for i in order:
        enemies, attack = free[groups[i].army], groups[i].attack
        factors = [groups[j].factors.get(attack, 1) for j in enemies]
        if any(factors):
            factor = max(factors)
            target = enemies.pop(factors.index(factor))
            attacks.append((i, target, factor, groups[target].health))
    return sorted(attacks)


def battle(groups: list[Group], boost: int) -> tuple[str | None, int, int]:
    """The army that wins, if any does; the units that are left; and the fights that it took."""
    units = [group.units for group in groups]
    damage = [group.damage + boost * (group.army == IMMUNE) for group in groups]
    power = [size * each for size, each in zip(units, damage)]
    alive = list(range(len(groups)))
    last_order = None
    for fights in range(1, MAX_FIGHTS):
        order = sorted(alive, key=power.__getitem__, reverse=True)
        if order != last_order:
            attacks, last_order = choose_targets(groups, order), order
        stalled = True
        for i, target, factor, health in attacks:
            if killed := power[i] * factor // health:
                stalled = False
                units[target] -= killed
                if units[target] <= 0:
                    units[target] = 0
                    alive.remove(target)
                power[target] = units[target] * damage[target]
        if stalled:
            first, *others = {groups[i].army for i in alive}
            return None if others else first, sum(units), fights
    raise InputError(f"the battle still goes on after {MAX_FIGHTS:,} fights")


@hookimpl
def part1(data: list[Group]) -> int:
    winner, units, _ = battle(data, boost=0)
    if not winner:
        raise InputError("neither army wins: the battle ends in a stalemate")
    return units


@hookimpl
def part2(data: list[Group]) -> int:
    boost = effort = 0
    while effort < MAX_FIGHTS:
        winner, units, fights = battle(data, boost)
        if winner == IMMUNE:
            return units
        boost, effort = boost + 1, effort + fights + SETTING_UP
    raise InputError(f"the immune system does not win with any boost below {boost:,}")
