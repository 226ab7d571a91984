"""Immune System Simulator 20XX.

Technique: simulation, sorting.

Two armies fight in rounds. In each fight the groups choose targets in order of effective power,
which is units times damage, and then attack in order of initiative. Part 2 wants the smallest boost
to the immune system's damage that makes it win.

A fight in which no unit dies will repeat for ever, and counts as a stalemate. A larger boost can
turn a win into a stalemate or a loss, so a binary search would not be safe, and we try each boost
in turn.

That is a great many fights, and choosing targets is the slow step. An attacker prefers an enemy
that is weak to it, and otherwise goes by effective power, so the choices depend only on the order
of the groups by effective power. We keep them for as long as that order lasts.
"""

import re
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records, sections

Attack = tuple[int, int, int, int]  # the attacker, the target, the factor, a target unit's health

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


def damage_factors(traits: str) -> dict[str, int]:
    """Return the factor for each type of attack in a text such as "weak to fire, cold"."""
    factors = {}
    for trait, kinds in re.findall(r"(\w+) to ([^;]+)", traits):
        for kind in kinds.split(", "):
            factors[kind] = 2 if trait == "weak" else 0
    return factors


@hookimpl
def parse(text: str) -> list[Group]:
    """Return the groups, from the highest initiative down."""
    # The puzzle's page wraps its long lines, and indents the rest by a space.
    unwrapped = re.sub(r" *\n (?=\S)(?!\d+ units)", " ", text)
    groups = []
    for army, (block, start) in zip(ARMIES, sections(unwrapped, 2)):
        heading, _, rest = block.partition("\n")
        if heading.strip() != f"{army}:":
            raise InputError(f"line {start}: this should be the heading '{army}:'")
        for units, health, traits, damage, attack, initiative in records(GROUP, rest, start + 1):
            factors = damage_factors(traits)
            groups.append(
                Group(int(initiative), army, int(units), int(health), int(damage), attack, factors)
            )
    if len({group.initiative for group in groups}) < len(groups):
        raise InputError("two groups have the same initiative")
    return sorted(groups, reverse=True)


def choose_targets(groups: list[Group], order: list[int]) -> list[Attack]:
    """Return the attacks of a fight, given the living groups in the order in which they choose.

    A group is named by its index, so sorting by attacker gives the order of initiative.
    """
    unchosen_enemies = {army: [i for i in order if groups[i].army != army] for army in ARMIES}
    attacks = []
    for attacker in order:
        enemies, attack = unchosen_enemies[groups[attacker].army], groups[attacker].attack
        factors = [groups[enemy].factors.get(attack, 1) for enemy in enemies]
        if any(factors):
            factor = max(factors)
            target = enemies.pop(factors.index(factor))  # The first is the most powerful.
            attacks.append((attacker, target, factor, groups[target].health))
    return sorted(attacks)


def battle(groups: list[Group], boost: int) -> tuple[str | None, int, int]:
    """Return the winning army or None, the units that are left, and the number of fights."""
    units = [group.units for group in groups]
    damage = [group.damage + boost * (group.army == IMMUNE) for group in groups]
    power = [size * each for size, each in zip(units, damage)]
    alive = list(range(len(groups)))
    last_order = None
    for fights in range(1, MAX_FIGHTS):
        # The sort is stable, so groups of equal power stay in order of initiative.
        order = sorted(alive, key=power.__getitem__, reverse=True)
        if order != last_order:
            attacks, last_order = choose_targets(groups, order), order
        stalled = True
        for attacker, target, factor, health in attacks:
            if killed := power[attacker] * factor // health:
                stalled = False
                units[target] -= killed
                if units[target] <= 0:
                    units[target] = 0
                    alive.remove(target)
                power[target] = units[target] * damage[target]
        if stalled:
            armies = {groups[i].army for i in alive}
            winner = armies.pop() if len(armies) == 1 else None
            return winner, sum(units), fights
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
