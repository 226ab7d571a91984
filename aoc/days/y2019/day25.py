"""Cryostasis.

Technique: depth-first search, combinations.

The program is a text adventure. A droid must collect items from the rooms of a ship, and carry just
the right weight onto a floor that tests it. Some items end the game. It can be played by hand, but
we play it without knowing any room or item by name.

We walk the ship depth first. A paused machine can be copied, so a copy of the droid tries each item
first, and the item is harmless if that copy can still walk away. The floor is the room that throws
the droid back out.

Eight harmless items make 256 possible loads, and trying them all would do. But the floor says which
way the weight is wrong. A load that is too heavy rules out every load that contains it, and one
that is too light rules out every load that it contains, so far fewer tries are needed.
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
    """Send commands to the droid, and return its reply."""
    return printed(droid.run(*typed(*commands)))


def rooms(reply: str) -> list[Room]:
    """Return the room that the droid enters, and then any that it is thrown back to."""
    found = []
    _, *pieces = re.split(r"(?m)^== (.+) ==$", reply)  # each room's name, then its description
    for name, description in zip(pieces[::2], pieces[1::2]):
        listed = re.findall(r"(?m)^- (.+)", description)
        doors = [entry for entry in listed if entry in BACK]
        found.append(Room(name, doors, [entry for entry in listed if entry not in BACK]))
    if not found or not found[0].doors:
        raise InputError("the droid does not describe a room with doors, as it must")
    return found


def is_harmless(droid: Machine, item: str, door: str) -> bool:
    """Return whether a copy of the droid can take the item and then leave by the door."""
    trial = droid.copy()
    trial.fuel = TRIAL_FUEL
    try:
        tell(trial, f"take {item}")
        rooms(tell(trial, door))
    except InputError:  # it is dead, stuck, or in an endless loop
        return False
    return True


def collect(droid: Machine) -> tuple[Machine, list[str], list[str]]:
    """Walk the whole ship, and take every harmless item.

    Return the droid, which is back at the start, its items, and the way to the floor.
    """
    items: list[str] = []
    to_floor: list[str] = []
    seen: set[str] = set()

    def visit(room: Room, route: list[str]) -> None:
        """Explore a room and all that lies beyond it, and bring the droid back to it."""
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


def best_to_try(loads: list[set[str]]) -> set[str]:
    """Return a load that rules out many others, whichever way it is wrong."""

    def score(load: set[str]) -> int:
        return sum(map(load.issubset, loads)) * sum(map(load.issuperset, loads))

    return max(loads, key=score)


@hookimpl
def part1(data: Program) -> int:
    droid, items, (*to_checkpoint, last_door) = collect(Machine(data))
    tell(droid, *to_checkpoint)
    loads = [set(load) for size in range(len(items) + 1) for load in combinations(items, size)]
    while loads:
        load, trial = best_to_try(loads), droid.copy()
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
