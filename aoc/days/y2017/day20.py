"""Particle Swarm.

Technique: closed-form formula, modular arithmetic.

Particles move with constant acceleration. We want the one that stays closest to the origin in the
long term, and the number that survive all collisions. The plain method simulates a thousand ticks
and hopes that this is enough. We can be exact, because after t ticks a coordinate is p + v*t +
a*t*(t + 1)/2. We double it to keep its coefficients whole.

In the long term each coordinate keeps the sign of its first coefficient that is not zero. Its
absolute value is then a quadratic too, and so is the sum of all three. The closest particle has the
least coefficients, compared from t*t down.

Two particles collide at a whole root of the difference of their quadratics. Solving that for half a
million pairs is slow, so we first run the swarm with its coordinates taken modulo a small number,
which makes it repeat after that many ticks. Particles that really meet also meet there, and few
others do. We solve for those pairs only, and then go through the collisions in order of time,
skipping any with a particle that is already gone.
"""

from collections import defaultdict
from itertools import combinations
from math import isqrt

from aoc import InputError, hookimpl
from aoc.common import Point, int_records

Axis = Point  # (a, b, c): twice the coordinate after t ticks is a*t*t + b*t + c
Particle = list[Axis]

MODULUS = 23  # Any number is right. A larger one takes more ticks, and leaves fewer pairs.


@hookimpl
def parse(text: str) -> list[Particle]:
    vector = r"< *(-?\d+), *(-?\d+), *(-?\d+)>"
    particles = []
    for row in int_records(f"p={vector}, v={vector}, a={vector}", text):
        axes = zip(row[:3], row[3:6], row[6:])
        particles.append([Point(a, 2 * v + a, 2 * p) for p, v, a in axes])
    return particles


def long_term_distance(particle: Particle) -> Point:
    """Return the coefficients of twice the distance, once no coordinate changes its sign again."""
    x, y, z = (max(axis, -axis) for axis in particle)  # The greater one ends up positive.
    return x + y + z


@hookimpl
def part1(data: list[Particle]) -> int:
    distances = [long_term_distance(particle) for particle in data]
    least = min(distances)
    closest, *others = (i for i, distance in enumerate(distances) if distance == least)
    if others:
        raise InputError(f"particles {closest} and {others[0]} stay equally close")
    return closest


def close_pairs(particles: list[Particle]) -> set[tuple[int, int]]:
    """Return the pairs that are ever in one place when coordinates are taken modulo MODULUS."""
    crowds = set()
    for t in range(MODULUS):
        places = defaultdict(list)
        for i, axes in enumerate(particles):
            place = [((a * t + b) * t + c) % MODULUS for a, b, c in axes]
            places[tuple(place)].append(i)
        crowds |= {tuple(crowd) for crowd in places.values() if len(crowd) > 1}
    return {pair for crowd in crowds for pair in combinations(crowd, 2)}


def meeting(one: Particle, other: Particle) -> int | None:
    """Return the first tick at which two particles are in one place, or None."""
    gaps = [mine - theirs for mine, theirs in zip(one, other)]
    # Solve on one axis, on which they differ if possible, and check the roots on all three.
    a, b, c = next((gap for gap in gaps if any(gap)), gaps[0])
    if a:
        root = isqrt(max(b * b - 4 * a * c, 0))
        ticks = [(-b - root) // (2 * a), (-b + root) // (2 * a)]
    else:
        ticks = [-c // b if b else 0]
    for t in sorted(ticks):
        if t >= 0 and all(a * t * t + b * t + c == 0 for a, b, c in gaps):
            return t
    return None


@hookimpl
def part2(data: list[Particle]) -> int:
    meetings = defaultdict(list)
    for i, j in close_pairs(data):
        if (tick := meeting(data[i], data[j])) is not None:
            meetings[tick].append({i, j})
    left = set(range(len(data)))
    for tick in sorted(meetings):
        collisions = [pair for pair in meetings[tick] if pair <= left]
        left.difference_update(*collisions)
    return len(left)
