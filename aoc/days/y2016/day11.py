"""Radioisotope Thermoelectric Generators: A*, over states that forget which element is which.

A state is the elevator's floor, and the sorted floors of each generator and its chip. No move is
ruled out by a rule of thumb. The estimate is the number of rides if nothing could be fried: to
lift n items past a ceiling, two go up and one comes back, which takes 2n - 3 rides.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from aoc import InputError, hookimpl
from aoc.common import cheapest_path, records

Floors = tuple[int, ...]  # of a generator and its chip, then the next generator and its chip...
State = tuple[int, Floors]

ORDINALS = ["first", "second", "third", "fourth"]
TOP = 3
MAX_ELEMENTS = 7


@hookimpl
def parse(text: str) -> Floors:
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
    return tuple(floor for element in chips for floor in (generators[element], chips[element]))


def is_safe(floors: Floors) -> bool:
    generators = floors[::2]
    return not any(
        chip != own and chip in generators for own, chip in zip(generators, floors[1::2])
    )


@cache
def settled(floors: Floors) -> Floors | None:
    """The same floors with the elements in order, or None if a chip is fried."""
    return sum(sorted(zip(floors[::2], floors[1::2])), ()) if is_safe(floors) else None


def rides(state: State) -> Iterator[tuple[State, int]]:
    elevator, floors = state
    pairs = list(zip(floors[::2], floors[1::2]))
    # A load has two items at most, so of elements that are placed alike, the first two will do.
    elements = [i for i, pair in enumerate(pairs) if pairs[:i].count(pair) < 2]
    here = [item for i in elements for item in (2 * i, 2 * i + 1) if floors[item] == elevator]
    for load in *combinations(here, 2), *combinations(here, 1):
        for stop in elevator + 1, elevator - 1:
            if 0 <= stop <= TOP:
                moved = list(floors)
                moved[load[0]] = moved[load[-1]] = stop
                if after := settled(tuple(moved)):
                    yield (stop, after), 1


def rides_left(state: State) -> int:
    elevator, floors = state
    total = below = 0
    for floor in range(TOP):
        below += floors.count(floor)
        # From above, the elevator must first come down, and with one more item.
        total += max(1, 2 * below - 3) if elevator <= floor else 2 * below
    return total


def fewest_rides(floors: Floors) -> int:
    if not is_safe(floors):
        raise InputError("a chip starts beside another generator, without its own, and is fried")
    route = cheapest_path([(0, floors)], rides, lambda state: min(state[1]) == TOP, rides_left)
    if route is None:
        raise InputError("there is no safe way to bring everything to the fourth floor")
    return route.cost


@hookimpl
def part1(data: Floors) -> int:
    return fewest_rides(data)


@hookimpl
def part2(data: Floors) -> int:
    return fewest_rides((*data, 0, 0, 0, 0))
