"""The cellular automata of days 17 and 24, with a bit of one long integer for each cell.

A shift then moves every cell onto its neighbour at once.
"""

from collections.abc import Collection
from itertools import accumulate
from operator import mul

from aoc import InputError
from aoc.common import Point, at_least, bounds, shift

MAX_WORK = 2_000_000_000  # cells times neighbours times rounds


def population(
    points: Collection[Point], steps: list[Point], rounds: int, stay: range, born: range
) -> int:
    """The live cells after some rounds on an endless grid, given the neighbours that they need."""
    if not points:
        return 0
    box = bounds(points, margin=rounds)  # life spreads by at most a cell in a round
    *strides, volume = accumulate(map(len, box), mul, initial=1)
    if rounds < 0 or volume * len(steps) * rounds > MAX_WORK:
        raise InputError(f"{rounds} rounds on {volume:,} cells are more than this day can take")
    corner = tuple(axis.start for axis in box)
    alive = sum(1 << sum(map(mul, p - corner, strides)) for p in points)
    offsets = [sum(map(mul, step, strides)) for step in steps]
    for _ in range(rounds):
        crowd = at_least((shift(alive, offset) for offset in offsets), max(stay.stop, born.stop))
        staying, newborn = (crowd[rule.start] ^ crowd[rule.stop] for rule in (stay, born))
        alive = (alive & staying) | (~alive & newborn)
    return alive.bit_count()
