"""Tractor Beam.

Technique: binary search, computational geometry, two pointers.

The program says whether one point is inside a beam. Part 1 counts the beam's points near the
emitter, and part 2 wants the nearest square of 100 by 100 that fits in it. Each question costs a
whole run of the program, so we try to ask few.

A real beam is a cone: all that lies between two straight lines from the emitter. Binary searches
find its two edges on one very distant row, and scaling those down tells us about any nearer point.
A drone is then needed only for a point so close to an edge that the distant row cannot decide. We
check the cone against real drones along the rim of part 1's square, and if they disagree, part 1
sends a drone to every point.

A square fits if its top right and bottom left corners are in the beam. We start it at the emitter.
If the top right corner sticks out, the square has to move down, and if the bottom left one does, it
has to move right. Neither move can skip a place that fits, so the first fit is the nearest.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import product

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program

Drone = Callable[[int, int], bool]  # whether the beam pulls at x, y

FAR = 1_000_000  # the y of the far row
RIM = [(x, y) for x, y in product(range(50), repeat=2) if 49 in (x, y)]
REACH = 10_000  # the answer's form leaves no room for a larger y
FUEL = 5000  # a real drone needs a few hundred instructions


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def drones(program: Program) -> Drone:
    """Return a function that sends a fresh drone to a point."""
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
        pulled = [(x, y) for x, y in RIM if drone(x, y)]
        # The average direction of those points leads to a point of the beam on the far row.
        inside = sum(x for x, _ in pulled) * FAR // (sum(y for _, y in pulled) or 1)
        row = range(REACH * FAR)
        self.left = bisect_left(row, True, hi=inside, key=lambda x: drone(x, FAR))
        self.right = bisect_left(row, True, lo=inside, key=lambda x: not drone(x, FAR)) - 1
        predicted = [(x, y) for x, y in RIM if self.pulls(x, y)]
        self.is_accurate = bool(pulled) and drone(0, 0) and pulled == predicted

    def is_left(self, x: int, y: int) -> bool:
        """Return whether a point lies to the left of the beam."""
        # On the far row, the point's direction is at x * FAR / y, and the true edge is somewhere
        # between left - 1 and left. We multiply by y to stay with whole numbers.
        if x * FAR >= self.left * y:
            return False
        return x * FAR <= (self.left - 1) * y or not self.drone(x, y)

    def is_right(self, x: int, y: int) -> bool:
        """Return whether a point lies to the right of the beam."""
        if x * FAR <= self.right * y:
            return False
        return x * FAR >= (self.right + 1) * y or not self.drone(x, y)

    def pulls(self, x: int, y: int) -> bool:
        """Return whether a point lies in the beam."""
        return not self.is_left(x, y) and not self.is_right(x, y)


@hookimpl
def part1(data: Program, area: int = 50) -> int:
    cone = Cone(drones(data))
    pulls = cone.pulls if cone.is_accurate else cone.drone
    return sum(pulls(x, y) for x, y in product(range(area), repeat=2))


@hookimpl
def part2(data: Program, ship: int = 100) -> int:
    cone = Cone(drones(data))
    x = y = 0
    while cone.is_accurate and max(x, y) < REACH:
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
