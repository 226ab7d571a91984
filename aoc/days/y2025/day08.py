"""Playground: join the closest pairs one by one, as Kruskal's algorithm does.

Only a small share of all pairs is ever needed, so they are found in shells of doubling radius. With
the points sorted by x, a point's partners within a radius lie in a short slice after it.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from math import dist, prod

from aoc import InputError, hookimpl
from aoc.common import records

Points = list[tuple[int, ...]]
Groups = list[list[int]]  # for each point, the list of its group's points, shared by them all


@hookimpl
def parse(text: str) -> Points:
    return [tuple(map(int, point)) for point in records(r"(-?\d+),(-?\d+),(-?\d+)", text)]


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


def join(groups: Groups, i: int, j: int) -> None:
    if groups[i] is not groups[j]:
        small, large = sorted((groups[i], groups[j]), key=len)
        large += small
        for point in small:
            groups[point] = large


@hookimpl
def part1(data: Points, pairs: int = 1000) -> int:
    groups = [[i] for i in range(len(data))]
    for i, j in islice(closest_pairs(data), pairs):
        join(groups, i, j)
    return prod(sorted(len(group) for i, group in enumerate(groups) if group[0] == i)[-3:])


@hookimpl
def part2(data: Points) -> int:
    groups = [[i] for i in range(len(data))]
    for i, j in closest_pairs(data):
        join(groups, i, j)
        if len(groups[i]) == len(data):
            return data[i][0] * data[j][0]
    raise InputError("there must be at least two points to join")
