"""Polygons whose corners lie on integer points."""

from collections.abc import Iterable
from itertools import chain, pairwise
from math import gcd


def polygon_area(corners: Iterable[tuple[int, int]]) -> float:
    """Return the area, by the shoelace formula. It is an exact int unless it ends in .5.

    >>> polygon_area([(0, 0), (4, 0), (4, 3), (0, 3)]), polygon_area([(0, 0), (1, 0), (0, 1)])
    (12, 0.5)
    """
    double = _double_area(corners)
    return double / 2 if double % 2 else double // 2


def interior_points(corners: Iterable[tuple[int, int]], boundary: int | None = None) -> int:
    """Return how many integer points lie inside the polygon and not on it, by Pick's theorem.

    If you know how many integer points lie on the edges, pass that as `boundary` to save time.

    >>> triangle = [(0, 0), (4, 0), (0, 4)]
    >>> interior_points(triangle), interior_points(triangle, boundary=12)
    (3, 3)
    """
    if boundary is None:
        corners = list(corners)
        edges = pairwise(corners + corners[:1])
        boundary = sum(gcd(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges)
    return (_double_area(corners) - boundary) // 2 + 1


def _double_area(corners: Iterable[tuple[int, int]]) -> int:
    rest = iter(corners)
    x0, y0 = first = next(rest, (0, 0))
    double = 0
    for x1, y1 in chain(rest, [first]):
        double += (x1 - x0) * (y0 + y1)
        x0, y0 = x1, y1
    return abs(double)
