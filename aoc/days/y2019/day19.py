"""Tractor Beam: the beam is a cone from the emitter, so two edges on one far row tell all of it.

Binary searches find those edges. A drone is then needed only for a point that lies so near an edge
that the far row cannot tell. The cone is checked against the drones along the rim of part 1's
square; for a beam of any other shape, part 1 sends a drone to every point.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import product

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program

Drone = Callable[[int, int], bool]  # whether the beam pulls at x, y

FAR = 1_000_000
RIM = [(x, y) for x, y in product(range(50), repeat=2) if 49 in (x, y)]
REACH = 10_000  # the answer's form leaves no room for a larger y
FUEL = 5000  # a real drone needs a few hundred instructions


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def drones(program: Program) -> Drone:
    fresh = Machine(program, FUEL)

    def pulls(x: int, y: int) -> bool:
        report = fresh.copy().finish(x, y)
        if report not in ([0], [1]):
            raise InputError(f"the drone at {x},{y} must report a single 0 or 1")
        return report == [1]

    return pulls


class Cone:
    """The beam, between the edges that it has on the far row."""

    def __init__(self, drone: Drone) -> None:
        self.drone = drone
        lit = [(x, y) for x, y in RIM if drone(x, y)]
        inside = sum(x for x, _ in lit) * FAR // (sum(y for _, y in lit) or 1)
        row = range(REACH * FAR)
        self.left = bisect_left(row, True, hi=inside, key=lambda x: drone(x, FAR))
        self.right = bisect_left(row, True, lo=inside, key=lambda x: not drone(x, FAR)) - 1
        self.is_true = bool(lit) and drone(0, 0) and lit == [p for p in RIM if self.pulls(*p)]

    def is_left(self, x: int, y: int) -> bool:
        edge = self.left * y
        return x * FAR < edge and (x * FAR <= edge - y or not self.drone(x, y))

    def is_right(self, x: int, y: int) -> bool:
        edge = self.right * y
        return x * FAR > edge and (x * FAR >= edge + y or not self.drone(x, y))

    def pulls(self, x: int, y: int) -> bool:
        return not self.is_left(x, y) and not self.is_right(x, y)


@hookimpl
def part1(data: Program, area: int = 50) -> int:
    cone = Cone(drones(data))
    pulls = cone.pulls if cone.is_true else cone.drone
    return sum(pulls(x, y) for x, y in product(range(area), repeat=2))


@hookimpl
def part2(data: Program, ship: int = 100) -> int:
    cone = Cone(drones(data))
    x = y = 0
    while cone.is_true and max(x, y) < REACH:
        top_right, bottom_left = (x + ship - 1, y), (x, y + ship - 1)
        if cone.is_right(*top_right):
            y += 1
        elif cone.is_left(*bottom_left):
            x += 1
        elif cone.drone(*top_right) and cone.drone(*bottom_left):
            return x * REACH + y
        else:
            break
    raise InputError(f"the beam is no cone from the emitter that fits the ship within {REACH}")
