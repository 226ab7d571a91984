"""Rope Bridge.

Technique: simulation, sets.

The head of a rope is moved step by step, each knot follows the one ahead, and we count the places
that the last knot visits. A knot that no longer touches its leader takes one step toward it on each
axis where they differ, which covers both the straight and the diagonal moves.

A knot depends only on the knot ahead, so we work out the head's whole trail, then the next knot's
from that, and so on. A trail leaves out the steps in which its knot stays put, so each is shorter
than the one before.
"""

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, records, sign

Motions = list[tuple[str, int]]
Trail = list[tuple[int, int]]

MAX_STEPS = 1_000_000


@hookimpl
def parse(text: str) -> Motions:
    motions = [(way, int(steps)) for way, steps in records(r"([URDL]) (\d+)", text)]
    if sum(steps for _, steps in motions) > MAX_STEPS:
        raise InputError(f"the head takes over {MAX_STEPS:,} steps; that is too many to follow")
    return motions


def follow(leader: Trail) -> Trail:
    """Return the places that a knot moves through, given those of the knot ahead of it."""
    x, y = leader[0]
    trail = [(x, y)]
    for to_x, to_y in leader:
        if abs(to_x - x) > 1 or abs(to_y - y) > 1:
            x += sign(to_x - x)
            y += sign(to_y - y)
            trail.append((x, y))
    return trail


def visited_by_tail(motions: Motions, knots: int) -> int:
    """Return how many different places the last of that many knots visits."""
    trail = [(0, 0)]
    for way, steps in motions:
        (x, y), (dx, dy) = trail[-1], DIRECTIONS[way]
        trail += [(x + dx * i, y + dy * i) for i in range(1, steps + 1)]
    for _ in range(knots - 1):
        trail = follow(trail)
    return len(set(trail))


@hookimpl
def part1(data: Motions) -> int:
    return visited_by_tail(data, 2)


@hookimpl
def part2(data: Motions) -> int:
    return visited_by_tail(data, 10)
