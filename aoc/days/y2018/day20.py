"""A Regular Map.

Technique: parsing, stack, breadth-first search.

A regular expression describes routes through a building, and every step of a route passes a door.
We want the distances from the start to all the rooms.

There are far too many routes to list, so we walk them all at once, and keep the set of rooms that
they have reached so far. Each option of a group starts from the rooms that were reached before the
group, and afterwards the routes go on from the ends of all its options. A stack remembers those two
sets for each open parenthesis. Routes that meet in a room become one, which keeps the sets small.

That gives the map of the doors, and a breadth-first search gives the distances. A room is a complex
number, so that a step is an addition.
"""

from collections import defaultdict

from aoc import InputError, hookimpl
from aoc.common import bfs, line

Doors = dict[complex, set[complex]]

START = 0j
STEPS = {"N": -1j, "E": 1, "S": 1j, "W": -1}
MAX_STEPS = 500_000


@hookimpl
def parse(text: str) -> Doors:
    """Return, for each room, the rooms to which it has a door."""
    doors: Doors = defaultdict(set)
    rooms, walked = {START}, 0
    groups: list[tuple[set[complex], set[complex]]] = []  # each open group's starts and ends
    for column, char in enumerate(line(r"\^[NESW(|)]*\$", text)[1:-1], 2):
        if char in STEPS:
            step = STEPS[char]
            for room in rooms:
                doors[room].add(room + step)
                doors[room + step].add(room)
            walked += len(rooms)
            if walked > MAX_STEPS:
                raise InputError(f"column {column}: the routes take over {MAX_STEPS:,} steps")
            rooms = {room + step for room in rooms}
        elif char == "(":
            groups.append((rooms, set()))
        elif not groups:
            raise InputError(f"column {column}: this {char} is outside any parentheses")
        elif char == "|":
            starts, ends = groups[-1]
            ends.update(rooms)
            rooms = starts
        else:
            _, ends = groups.pop()
            rooms = ends | rooms
    if groups:
        raise InputError("a parenthesis is never closed")
    return doors


@hookimpl
def part1(data: Doors) -> int:
    return max(bfs([START], data.__getitem__).values())


@hookimpl
def part2(data: Doors, doors: int = 1000) -> int:
    return sum(distance >= doors for distance in bfs([START], data.__getitem__).values())
