"""The Stars Align.

Technique: binary search.

Points drift in straight lines, and at one moment they spell a message. We rely on that being the
moment at which they are closest together, measured as the width plus the height of the box around
them.

That measure falls and then rises, and never falls again. So instead of stepping through some ten
thousand seconds, a binary search finds the first second after which it stops falling. That second
is part 2's answer. Part 1 returns the sky as a picture, and the framework reads the letters.
"""

from bisect import bisect_left

from aoc import InputError, hookimpl
from aoc.common import SparseGrid, bounds, int_records

Stars = list[tuple[int, ...]]  # x, y, and the speed along each

MAX_SPREAD = 500  # a wider sky holds no message


@hookimpl
def parse(text: str) -> Stars:
    pair = r"< *(-?\d{1,12}), *(-?\d{1,12})>"
    return int_records(rf"position={pair} velocity={pair}", text)


def sky(stars: Stars, time: int) -> list[tuple[int, int]]:
    """Return where the stars are at that time."""
    return [(x + dx * time, y + dy * time) for x, y, dx, dy in stars]


def spread(stars: Stars, time: int) -> int:
    """Return the width plus the height of the box around the stars at that time."""
    return sum(span.stop - span.start for span in bounds(sky(stars, time)))


def closest_time(stars: Stars) -> int:
    """Return the time at which the box around the stars is smallest."""

    def has_stopped_shrinking(time: int) -> bool:
        return spread(stars, time + 1) >= spread(stars, time)

    # By this time, any two stars with different speeds are further apart than all were at first.
    latest = 2 * spread(stars, 0)
    time = bisect_left(range(latest), True, key=has_stopped_shrinking)
    if spread(stars, time) > MAX_SPREAD:
        raise InputError("the stars never come close enough together to spell anything")
    return time


@hookimpl
def part1(data: Stars) -> str:
    return str(SparseGrid(dict.fromkeys(sky(data, closest_time(data)), "#")))


@hookimpl
def part2(data: Stars) -> int:
    return closest_time(data)
