"""A Regular Map: walk every route at once, with the set of rooms that they have reached so far.

Each option of a group starts from the rooms before the group, and the routes go on from the ends of
all its options. A breadth-first search through the doors then gives the distances.
"""

from collections import defaultdict

from aoc import InputError, hookimpl
from aoc.common import bfs, line

Doors = dict[complex, set[complex]]

STEPS = {"N": -1j, "E": 1, "S": 1j, "W": -1}
MAX_STEPS = 500_000


@hookimpl
def parse(text: str) -> Doors:
    doors: Doors = defaultdict(set)
    rooms, walked = {0j}, 0
    groups: list[tuple[set[complex], set[complex]]] = []  # of each open one, its starts and ends
    for column, char in enumerate(line(r"\^[NESW(|)]*\$", text)[1:-1], 2):
        if char in STEPS:
            step = STEPS[char]
            for room in rooms:
                doors[room].add(room + step)
                doors[room + step].add(room)
            rooms, walked = {room + step for room in rooms}, walked + len(rooms)
            if walked > MAX_STEPS:
                raise InputError(f"column {column}: the routes take over {MAX_STEPS:,} steps")
        elif char == "(":
            groups.append((rooms, set()))
        elif not groups:
            raise InputError(f"column {column}: this {char} is outside any parentheses")
        else:
            starts, ends = groups[-1] if char == "|" else groups.pop()
            ends |= rooms
            rooms = starts if char == "|" else ends
    if groups:
        raise InputError("a parenthesis is never closed")
    return doors


@hookimpl
def part1(data: Doors) -> int:
    return max(bfs([0j], data.__getitem__).values())


@hookimpl
def part2(data: Doors, doors: int = 1000) -> int:
    return sum(distance >= doors for distance in bfs([0j], data.__getitem__).values())
