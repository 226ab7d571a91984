"""The Game of Life on an endless grid of any number of dimensions, for days 17 and 24.

The plain method keeps a set of live cells, and counts the neighbours of each. We handle all cells
at once. Life spreads by at most a cell in a round, so a box with that much margin holds all that
can happen, and we number its cells row by row. The live cells are then the bits of one integer,
and shifting that integer moves every one of them onto its neighbour in some direction. From those
shifted copies, `at_least` tells which cells have one live neighbour or more, two or more, and so
on.
"""

from collections.abc import Collection, Iterable
from itertools import accumulate
from operator import mul

from aoc import InputError
from aoc.common import Point, at_least, bounds, shift

MAX_WORK = 2_000_000_000  # cells times neighbours times rounds


def population(
    points: Collection[Point], steps: list[Point], rounds: int, stay: range, born: range
) -> int:
    """Return how many cells are alive after some rounds.

    `steps` lead to a cell's neighbours. `stay` and `born` are the numbers of live neighbours with
    which a live cell stays alive, and with which a dead one comes to life.
    """
    if not points:
        return 0
    box = bounds(points, margin=rounds)
    # A stride is how much a cell's number changes with one step along an axis.
    *strides, volume = accumulate(map(len, box), mul, initial=1)
    if rounds < 0 or volume * len(steps) * rounds > MAX_WORK:
        raise InputError(f"{rounds} rounds on {volume:,} cells are more than this day can take")

    def in_bits(vector: Iterable[int]) -> int:
        return sum(length * stride for length, stride in zip(vector, strides))

    corner = tuple(axis.start for axis in box)
    alive = sum(1 << in_bits(point - corner) for point in points)
    offsets = [in_bits(step) for step in steps]
    for _ in range(rounds):
        neighbours = (shift(alive, offset) for offset in offsets)
        has_at_least = at_least(neighbours, max(stay.stop, born.stop))
        may_stay = has_at_least[stay.start] & ~has_at_least[stay.stop]
        may_be_born = has_at_least[born.start] & ~has_at_least[born.stop]
        alive = (alive & may_stay) | (~alive & may_be_born)
    return alive.bit_count()
