"""Rain Risk.

Technique: simulation, Manhattan distance.

A ship follows a list of moves and turns. Its heading in part 1 and its waypoint in part 2 are the
same thing: a vector that L and R turn, and that F sails along some number of times. The parts
differ only in how that vector starts, and in whether N, E, S and W move the ship or the vector. All
turns are multiples of 90 degrees, so no trigonometry is needed.
"""

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, manhattan, records

Instructions = list[tuple[str, int]]


@hookimpl
def parse(text: str) -> Instructions:
    instructions = [(action, int(value)) for action, value in records(r"([NESWLRF])(\d+)", text)]
    for number, (action, value) in enumerate(instructions, 1):
        if action in "LR" and value % 90:
            raise InputError(f"line {number}: {value} degrees are no whole number of right angles")
    return instructions


def sail(instructions: Instructions, ahead: Point, is_waypoint: bool) -> int:
    """Follow the instructions, and return how far the ship ends from its start."""
    ship = Point(0, 0)
    for action, value in instructions:
        if action == "F":
            ship += ahead * value
        elif action in "LR":
            for _ in range(value // 90 % 4):
                ahead = ahead.turn_left() if action == "L" else ahead.turn_right()
        elif is_waypoint:
            ahead += DIRECTIONS[action] * value
        else:
            ship += DIRECTIONS[action] * value
    return manhattan(ship)


@hookimpl
def part1(data: Instructions) -> int:
    return sail(data, DIRECTIONS["E"], is_waypoint=False)


@hookimpl
def part2(data: Instructions) -> int:
    return sail(data, 10 * DIRECTIONS["E"] + DIRECTIONS["N"], is_waypoint=True)
