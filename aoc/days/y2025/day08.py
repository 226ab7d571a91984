"""Playground: join the closest pairs one by one, as Kruskal's algorithm does.

Only a small share of all pairs is ever needed, so they are found in shells of doubling radius. With
the points sorted by x, a point's partners within a radius lie in a short slice after it.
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


def closest_pairs(points: Points) -> Iterator[tuple[int, int]]:
    """Every pair of indices, nearest first; equally near ones in the input's order."""
    order = sorted(range(len(points)), key=points.__getitem__)
    xs = [points[i][0] for i in order]
    span = sum(max(axis) - min(axis) for axis in zip(*points))
    covered, radius = -1, span // 256 + 1
    while covered < span * span:
        shell = []
        for rank, i in enumerate(order):
            p = points[i]
            for j in order[rank + 1 : bisect_right(xs, p[0] + radius)]:
                if dist(p, points[j]) < 1.001 * radius:  # a quick float test before the exact one
                    square = sum((a - b) ** 2 for a, b in zip(p, points[j]))
                    if covered < square <= radius * radius:
                        shell.append((square, min(i, j), max(i, j)))
        yield from ((i, j) for _, i, j in sorted(shell))
        covered, radius = radius * radius, 2 * radius


@hookimpl
def part1(data: Points, pairs: int = PAIRS, n_pairs: int = PAIRS) -> int:
    """`n_pairs` is aocd's name for `pairs`."""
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
