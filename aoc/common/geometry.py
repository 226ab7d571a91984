"""Polygons whose corners lie on integer points."""

from collections.abc import Sequence
from math import gcd

Point = tuple[int, int]


def _edges(corners: Sequence[Point]) -> "zip[tuple[Point, Point]]":
    return zip(corners, [*corners[1:], *corners[:1]])


def _double_area(corners: Sequence[Point]) -> int:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in _edges(corners)))


def polygon_area(corners: Sequence[Point]) -> float:
    """The area, by the shoelace formula: an exact int, unless it has a half.

    >>> polygon_area([(0, 0), (4, 0), (4, 3), (0, 3)]), polygon_area([(0, 0), (1, 0), (0, 1)])
    (12, 0.5)
    """
    double = _double_area(corners)
    return double / 2 if double % 2 else double // 2


def interior_points(corners: Sequence[Point]) -> int:
    """How many integer points lie strictly inside, by Pick's theorem.

    >>> interior_points([(0, 0), (4, 0), (4, 3), (0, 3)])
    6
    """
    boundary = sum(gcd(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in _edges(corners))
    return (_double_area(corners) - boundary) // 2 + 1
