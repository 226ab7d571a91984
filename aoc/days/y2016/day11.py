"""Radioisotope Thermoelectric Generators.

Technique: A* search.

An elevator must bring generators and their microchips to the top floor, one or two items at a time,
and a chip is fried if it meets another generator without its own. This is a shortest path problem,
in which a state is the floor of the elevator and of every item. A plain breadth-first search meets
millions of states in part 2.

The main saving is a trick that is well known in the Advent of Code community: the elements are
interchangeable. If two of them swap places, the same number of rides remains. So a state keeps only
a sorted list of pairs, each the floors of a generator and its chip, and forgets the names.

A* then needs an estimate that is never too high, and we use the number of rides if nothing could be
fried. To lift n items through a ceiling, two go up and one comes back, until the last two go up
together. That takes 2n - 3 rides. No move is ruled out by a rule of thumb, so the answer is exact
for any input.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from aoc import InputError, hookimpl
from aoc.common import cheapest_path, records

Pair = tuple[int, int]  # the floors of an element's generator and of its chip
Pairs = tuple[Pair, ...]
Item = tuple[int, int]  # an element's index, and 0 for its generator or 1 for its chip
State = tuple[int, Pairs]  # the elevator's floor comes first

ORDINALS = ["first", "second", "third", "fourth"]
TOP = 3
MAX_ELEMENTS = 7


@hookimpl
def parse(text: str) -> Pairs:
    item = r"an? \w+(?: generator|-compatible microchip)"
    form = rf"The (\w+) floor contains (nothing relevant|{item}(?:(?:,|,? and) {item})*)\."
    listed = records(form, text)
    if [ordinal for ordinal, _ in listed] != ORDINALS:
        raise InputError("there must be a line for each floor, from the first to the fourth")
    generators: dict[str, int] = {}
    chips: dict[str, int] = {}
    for floor, (_, items) in enumerate(listed):
        for element, kind in re.findall(r"\ban? (\w+)( generator|-compatible microchip)", items):
            floors = generators if kind == " generator" else chips
            if element in floors:
                raise InputError(f"line {floor + 1}: there is a second {element}{kind}")
            floors[element] = floor
    if alone := generators.keys() ^ chips.keys():
        raise InputError(f"{min(alone)} needs both a generator and a microchip")
    if not 1 <= len(chips) <= MAX_ELEMENTS:
        raise InputError(f"this day takes from 1 to {MAX_ELEMENTS} elements")
    return tuple((generators[element], chips[element]) for element in chips)


@cache
def is_safe(pairs: Pairs) -> bool:
    """Return whether every chip is with its own generator, or on a floor that has none."""
    generator_floors = {generator for generator, _ in pairs}
    return all(chip == generator or chip not in generator_floors for generator, chip in pairs)


def items_on(floor: int, pairs: Pairs) -> list[Item]:
    """Return the items on a floor that are worth trying to move.

    A load has two items at most, so of the elements that are placed alike, two are enough.
    """
    items = []
    for element, pair in enumerate(pairs):
        if pairs[:element].count(pair) < 2:
            items += [(element, kind) for kind in (0, 1) if pair[kind] == floor]
    return items


def carry(pairs: Pairs, load: tuple[Item, ...], floor: int) -> Pairs:
    """Return the sorted pairs after taking a load to another floor."""
    moved = list(pairs)
    for element, kind in load:
        generator, chip = moved[element]
        moved[element] = (floor, chip) if kind == 0 else (generator, floor)
    return tuple(sorted(moved))


def rides(state: State) -> Iterator[tuple[State, int]]:
    """Yield the state after each safe ride, with its cost of 1."""
    elevator, pairs = state
    items = items_on(elevator, pairs)
    stops = [floor for floor in (elevator + 1, elevator - 1) if 0 <= floor <= TOP]
    for load in *combinations(items, 2), *combinations(items, 1):
        for stop in stops:
            after = carry(pairs, load, stop)
            if is_safe(after):
                yield (stop, after), 1


def rides_left(state: State) -> int:
    """Return the number of rides that would remain if no chip could be fried."""
    elevator, pairs = state
    floors = [floor for pair in pairs for floor in pair]
    total = to_lift = 0
    for floor in range(TOP):
        to_lift += floors.count(floor)
        if elevator <= floor:
            total += max(1, 2 * to_lift - 3)
        else:  # The elevator must first come down, and brings one more item with it.
            total += 2 * to_lift
    return total


def fewest_rides(pairs: Pairs) -> int:
    """Return the fewest rides that bring everything to the top floor."""
    if not is_safe(pairs):
        raise InputError("a chip starts beside another generator, without its own, and is fried")
    finished = ((TOP, TOP),) * len(pairs)
    route = cheapest_path([(0, pairs)], rides, lambda state: state[1] == finished, rides_left)
    if route is None:
        raise InputError("there is no safe way to bring everything to the fourth floor")
    return route.cost


@hookimpl
def part1(data: Pairs) -> int:
    return fewest_rides(data)


@hookimpl
def part2(data: Pairs) -> int:
    return fewest_rides((*data, (0, 0), (0, 0)))
