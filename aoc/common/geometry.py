"""Polygons whose corners lie on integer points."""

from collections.abc import Iterable
from itertools import chain


def polygon_area(corners: Iterable[tuple[int, int]]) -> float:
    """The area, by the shoelace formula: an exact int, unless it has a half.

    With b integer points on the boundary, Pick's theorem puts `area - b / 2 + 1` inside.

    >>> polygon_area([(0, 0), (4, 0), (4, 3), (0, 3)]), polygon_area([(0, 0), (1, 0), (0, 1)])
    (12, 0.5)
    """
    rest = iter(corners)
    x0, y0 = first = next(rest, (0, 0))
    double = 0
    for x1, y1 in chain(rest, [first]):
        double += (x1 - x0) * (y0 + y1)
        x0, y0 = x1, y1
    return abs(double / 2 if double % 2 else double // 2)
