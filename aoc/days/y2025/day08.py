"""Playground.

Technique: union-find, minimum spanning tree.

Junction boxes in space are joined pair by pair, the closest first. Part 1 asks for the sizes of the
circuits after 1000 pairs, and part 2 for the pair that finally makes them one. This is Kruskal's
algorithm for a minimum spanning tree, and a union-find structure keeps track of the circuits.

The plain method sorts all half a million pairs, though only the first few thousand are ever used.
So we list just the pairs within some radius, and double the radius whenever those run out. With the
points sorted by x, a point's partners within the radius all lie in a short slice after it.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from math import comb, dist, prod

from aoc import InputError, hookimpl
from aoc.common import UnionFind, int_records

from ..aliases import either

Points = list[tuple[int, ...]]

PAIRS = 1000


@hookimpl
def parse(text: str) -> Points:
    return int_records(r"(-?\d{1,12}),(-?\d{1,12}),(-?\d{1,12})", text)


def pairs_within(points: Points, radius: int) -> list[tuple[int, int, int]]:
    """Return the squared distance and the two indices of each pair at most `radius` apart."""
    by_x = sorted(range(len(points)), key=lambda i: points[i])
    xs = [points[i][0] for i in by_x]
    found = []
    for rank, i in enumerate(by_x):
        p = points[i]
        for j in by_x[rank + 1 : bisect_right(xs, p[0] + radius)]:
            if dist(p, points[j]) < 1.001 * radius:  # a quick float test before the exact one
                square = sum((a - b) ** 2 for a, b in zip(p, points[j]))
                if square <= radius * radius:
                    found.append((square, min(i, j), max(i, j)))
    return found


def closest_pairs(points: Points) -> Iterator[tuple[int, int]]:
    """Yield every pair of indices, nearest first, and equally near ones in the input's order."""
    extent = sum(max(axis) - min(axis) for axis in zip(*points))
    radius, yielded = extent // 256 + 1, 0
    while yielded < comb(len(points), 2):
        pairs = sorted(pairs_within(points, radius))
        for _, i, j in pairs[yielded:]:
            yield i, j
        radius, yielded = 2 * radius, len(pairs)


@hookimpl
def part1(data: Points, pairs: int = PAIRS, n_pairs: int = PAIRS) -> int:
    """Solve part 1. `n_pairs` is aocd's name for `pairs`."""
    pairs = either(PAIRS, pairs=pairs, n_pairs=n_pairs)
    advice = "set another number with --param pairs=N"
    if not 0 <= pairs <= comb(len(data), 2):
        raise InputError(f"{len(data)} boxes do not make {pairs} pairs; {advice}")
    circuits = UnionFind(range(len(data)))
    for i, j in islice(closest_pairs(data), pairs):
        circuits.join(i, j)
    if len(circuits.sizes) < 3:
        raise InputError(f"{pairs} pairs leave fewer than three circuits; {advice}")
    return prod(sorted(circuits.sizes.values())[-3:])


@hookimpl
def part2(data: Points) -> int:
    circuits = UnionFind(range(len(data)))
    for i, j in closest_pairs(data):
        if circuits.join(i, j) and len(circuits.sizes) == 1:
            return data[i][0] * data[j][0]
    raise InputError("there must be at least two points to join")
