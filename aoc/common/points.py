"""Points in any number of dimensions. In two, x grows to the right and y grows downward."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from operator import add, sub
from typing import SupportsIndex

from aoc.common.grid import HEADINGS

Coordinates = tuple[int, ...]


class Point(Coordinates):
    """A tuple that you can add, subtract and multiply like a vector. It equals the plain tuple.

    >>> p = Point(3, 4) + 2 * DIRECTIONS["^"]
    >>> p, p.x, p == (3, 2), -p, p - (1, 1)
    (Point(3, 2), 3, True, Point(-3, -2), Point(2, 1))
    >>> Point(1, 2, 3).y, Point(1, 2, 3).z
    (2, 3)
    >>> DIRECTIONS["N"].turn_right() == DIRECTIONS["E"] == DIRECTIONS["D"].turn_left()
    True
    """

    __slots__ = ()

    def __new__(cls, *coordinates: int) -> "Point":
        return tuple.__new__(cls, coordinates)

    def __getnewargs__(self) -> Coordinates:  # for copy and pickle
        return tuple(self)

    def __repr__(self) -> str:
        return f"Point({', '.join(map(str, self))})"

    def __add__(self, other: Coordinates) -> "Point":  # type: ignore[override]
        return tuple.__new__(Point, map(add, self, other))

    __radd__ = __add__

    def __sub__(self, other: Coordinates) -> "Point":
        return tuple.__new__(Point, map(sub, self, other))

    def __mul__(self, factor: SupportsIndex) -> "Point":
        return Point(*[coordinate * factor.__index__() for coordinate in self])

    __rmul__ = __mul__

    def __neg__(self) -> "Point":
        return self * -1

    @property
    def x(self) -> int:
        return self[0]

    @property
    def y(self) -> int:
        return self[1]

    @property
    def z(self) -> int:
        return self[2]

    def turn_right(self) -> "Point":
        """Return this direction turned 90 degrees clockwise."""
        x, y = self
        return Point(-y, x)

    def turn_left(self) -> "Point":
        """Return this direction turned 90 degrees anticlockwise."""
        x, y = self
        return Point(y, -x)


# The step that each of the characters ^>v<, URDL and NESW stands for.
DIRECTIONS = {
    char: Point(*step)
    for chars, step in zip(HEADINGS, [(0, -1), (1, 0), (0, 1), (-1, 0)])
    for char in chars
}


def sign(number: int) -> int:
    """Return -1, 0 or 1. `sign(target - x)` is the single step that takes x toward the target.

    >>> sign(-7), sign(0), sign(12)
    (-1, 0, 1)
    """
    return (number > 0) - (number < 0)


def manhattan(p: Coordinates, q: Coordinates | None = None) -> int:
    """Return the Manhattan distance from p to q, or to the origin if q is not given.

    >>> manhattan((1, -2, 3)), manhattan((1, 1), (4, 5))
    (6, 7)
    """
    return sum(map(abs, p if q is None else map(sub, p, q)))


def neighbours(p: Coordinates, diagonal: bool = False) -> list[Point]:
    """Return the points next to p. With `diagonal`, include those that touch it diagonally.

    >>> neighbours((5, 5))
    [Point(4, 5), Point(5, 4), Point(5, 6), Point(6, 5)]
    >>> len(neighbours((0, 0, 0), diagonal=True))
    26
    """
    return [step + p for step in _steps(len(p), diagonal)]


@cache
def _steps(dimensions: int, diagonal: bool) -> list[Point]:
    steps = (Point(*step) for step in product((-1, 0, 1), repeat=dimensions) if any(step))
    return [step for step in steps if diagonal or manhattan(step) == 1]


def bounds(points: Iterable[Coordinates], margin: int = 0) -> list[range]:
    """Return one range for each axis that holds every point, widened by `margin` at both ends.

    >>> bounds([(1, 5), (3, -2)])
    [range(1, 4), range(-2, 6)]
    """
    return [range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*points)]


def hex_directions(names: str) -> dict[str, Point]:
    """Return the six steps of a hexagonal grid by name, given the names in clockwise order.

    A hexagon is a point (x, y, z) with x + y + z == 0. The number of steps between two hexagons is
    half their Manhattan distance.

    >>> step = hex_directions("n ne se s sw nw")
    >>> step["n"] + step["se"] == step["ne"], manhattan(step["n"] + step["ne"]) // 2
    (True, 2)
    """
    steps = (0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1)
    return {name: Point(*step) for name, step in zip(names.split(), steps, strict=True)}
