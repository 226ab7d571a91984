"""Cryostasis: walk the ship, take all that is harmless, and find the load that the floor wants.

No room or item is known by name. An item is harmless if a copy of the droid can take it and still
walk away, and the floor is the room that throws the droid back out. It also says which way the
weight is wrong: that rules out every load with more than a heavy one, or less than a light one.
"""

import re
from itertools import combinations
from typing import NamedTuple

from aoc import InputError, hookimpl

from .intcode import Machine, Program, printed, read_program, typed

BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
MAX_ROOMS, MAX_ITEMS = 100, 10  # a real ship has 20 rooms, and 8 harmless items
TRIAL_FUEL = 100_000  # a real command takes about a tenth of that


class Room(NamedTuple):
    name: str
    doors: list[str]
    items: list[str]


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def tell(droid: Machine, *commands: str) -> str:
    return printed(droid.run(*typed(*commands)))


def rooms(reply: str) -> list[Room]:
    """The room that the droid enters, and then the one that it is thrown back to, if it is."""
    found = []
    for name, description in re.findall(r"(?m)^== (.+) ==$((?:\n(?!==).*)*)", reply):
        listed = re.findall(r"(?m)^- (.+)", description)
        doors = [entry for entry in listed if entry in BACK]
        found.append(Room(name, doors, [entry for entry in listed if entry not in BACK]))
    if not found or not found[0].doors:
        raise InputError("the droid does not describe a room with doors, as it must")
    return found


def is_harmless(droid: Machine, item: str, door: str) -> bool:
    trial = droid.copy()
    trial.fuel = TRIAL_FUEL
    try:
        tell(trial, f"take {item}")
        rooms(tell(trial, door))
    except InputError:  # it is dead, stuck, or in an endless loop
        return False
    return True


def collect(droid: Machine) -> tuple[Machine, list[str], list[str]]:
    """The droid, back at the start; the harmless items that it holds; the way to the floor."""
    items: list[str] = []
    to_floor: list[str] = []
    seen: set[str] = set()

    def visit(room: Room, route: list[str]) -> None:
        nonlocal droid
        seen.add(room.name)
        for item in room.items:
            if is_harmless(droid, item, room.doors[0]):
                tell(droid, f"take {item}")
                items.append(item)
        if len(seen) > MAX_ROOMS or len(items) > MAX_ITEMS:
            raise InputError(f"the ship has over {MAX_ROOMS} rooms, or {MAX_ITEMS} harmless items")
        for door in room.doors:
            if route and door == BACK[route[-1]]:
                continue
            scout = droid.copy()
            beyond, *thrown_back = rooms(tell(scout, door))
            if thrown_back or scout.halted:
                to_floor[:] = *route, door
            elif beyond.name not in seen:
                droid = scout
                visit(beyond, [*route, door])
                tell(droid, BACK[door])

    visit(rooms(tell(droid))[0], [])
    if not to_floor:
        raise InputError("the ship has no floor that weighs the droid")
    return droid, items, to_floor


def most_telling(loads: list[set[str]]) -> set[str]:
    """A load that rules out many others, whichever way it is wrong."""
    return max(loads, key=lambda it: sum(map(it.issubset, loads)) * sum(map(it.issuperset, loads)))


@hookimpl
def part1(data: Program) -> int:
    droid, items, (*to_checkpoint, last_door) = collect(Machine(data))
    tell(droid, *to_checkpoint)
    loads = [set(load) for size in range(len(items) + 1) for load in combinations(items, size)]
    while loads:
        load, trial = most_telling(loads), droid.copy()
        reply = tell(trial, *(f"drop {item}" for item in items if item not in load), last_door)
        if "lighter than" in reply:  # it is the other droids that are lighter
            loads = [other for other in loads if not other >= load]
        elif "heavier than" in reply:
            loads = [other for other in loads if not other <= load]
        elif password := re.search(r"typing (\d{1,99})", reply):
            return int(password[1])
        else:
            break
    raise InputError("no load of the harmless items gets the droid a password")
