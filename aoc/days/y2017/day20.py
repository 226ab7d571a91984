"""Particle Swarm: a coordinate is a quadratic in time, so "in the long term" needs no guess.

In the end each coordinate keeps one sign, and the distance is itself a quadratic: the closest
particle has the least coefficients. Two particles meet at a whole root of the quadratics'
difference. To spare solving that for every pair, the swarm is first run on a small torus, where it
repeats after as many ticks as the torus is wide. Only pairs that meet there can meet at all.
"""

from collections import defaultdict
from itertools import combinations
from math import isqrt

from aoc import InputError, hookimpl
from aoc.common import Point, int_records

Axis = Point  # (a, b, c): twice the coordinate after t ticks is a*t*t + b*t + c
Particle = list[Axis]

TORUS = 23  # any width is right; a wider one takes more ticks, and leaves fewer pairs


@hookimpl
def parse(text: str) -> list[Particle]:
    vector = r"< *(-?\d+), *(-?\d+), *(-?\d+)>"
    return [
        [Point(a, 2 * v + a, 2 * p) for p, v, a in zip(row[:3], row[3:6], row[6:])]
        for row in int_records(f"p={vector}, v={vector}, a={vector}", text)
    ]


@hookimpl
def part1(data: list[Particle]) -> int:
    distances = [sum((max(axis, -axis) for axis in axes), Point(0, 0, 0)) for axes in data]
    least = min(distances)
    closest, *others = (i for i, distance in enumerate(distances) if distance == least)
    if others:
        raise InputError(f"particles {closest} and {others[0]} stay equally close")
    return closest


def close_pairs(particles: list[Particle]) -> set[tuple[int, int]]:
    """The pairs that meet on the torus."""
    crowds = set()
    for t in range(TORUS):
        places = defaultdict(list)
        for i, axes in enumerate(particles):
            places[tuple([((a * t + b) * t + c) % TORUS for a, b, c in axes])].append(i)
        crowds |= {tuple(crowd) for crowd in places.values() if len(crowd) > 1}
    return {pair for crowd in crowds for pair in combinations(crowd, 2)}


def meeting(one: Particle, other: Particle) -> int | None:
    """The first tick at which both are in one place."""
    gaps = [mine - theirs for mine, theirs in zip(one, other)]
    a, b, c = max(gaps, key=any)  # an axis on which they differ, if there is one
    if a:
        root = isqrt(max(b * b - 4 * a * c, 0))
        ticks = [(-b - root) // (2 * a), (-b + root) // (2 * a)]
    else:
        ticks = [-c // b if b else 0]
    exact = (t for t in ticks if t >= 0 and not any((a * t + b) * t + c for a, b, c in gaps))
    return min(exact, default=None)


@hookimpl
def part2(data: list[Particle]) -> int:
    meetings = defaultdict(list)
    for i, j in close_pairs(data):
        if (tick := meeting(data[i], data[j])) is not None:
            meetings[tick].append({i, j})
    left = set(range(len(data)))
    for tick in sorted(meetings):
        left -= {i for pair in meetings[tick] if pair <= left for i in pair}
    return len(left)
