"""Points in any number of dimensions. In the plane x grows eastward and y southward."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from operator import add, sub
from typing import SupportsIndex

from aoc.common.grid import HEADINGS

Coordinates = tuple[int, ...]


class Point(Coordinates):
    """A tuple that adds, subtracts and scales as a vector. It equals the plain tuple.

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
        x, y = self
        return Point(-y, x)

    def turn_left(self) -> "Point":
        x, y = self
        return Point(y, -x)


# By any of ^>v<, URDL and NESW.
DIRECTIONS = {
    char: Point(*step)
    for chars, step in zip(HEADINGS, [(0, -1), (1, 0), (0, 1), (-1, 0)])
    for char in chars
}


def manhattan(p: Coordinates, q: Coordinates | None = None) -> int:
    """The distance along the axes, to q or else to the origin.

    >>> manhattan((1, -2, 3)), manhattan((1, 1), (4, 5))
    (6, 7)
    """
    return sum(map(abs, p if q is None else map(sub, p, q)))


def neighbours(p: Coordinates, diagonal: bool = False) -> list[Point]:
    """The points one step along an axis, or all that touch p.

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
    """For each axis, the range that holds every point.

    >>> bounds([(1, 5), (3, -2)])
    [range(1, 4), range(-2, 6)]
    """
    return [range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*points)]


def hex_directions(names: str) -> dict[str, Point]:
    """The six steps on a hex grid, given their names in clockwise order.

    A hexagon is a point (x, y, z) with x + y + z == 0, so a distance is half the Manhattan one.

    >>> step = hex_directions("n ne se s sw nw")
    >>> step["n"] + step["se"] == step["ne"], manhattan(step["n"] + step["ne"]) // 2
    (True, 2)
    """
    steps = (0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1)
    return {name: Point(*step) for name, step in zip(names.split(), steps, strict=True)}
