"""The Stars Align: the message appears when the stars are closest together.

Their width plus height falls and then rises with time (it is convex), so a binary search finds the
moment. Part 1 returns the sky as it looks; the framework reads the letters.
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
    return [(x + dx * time, y + dy * time) for x, y, dx, dy in stars]


def spread(stars: Stars, time: int) -> int:
    return sum(span.stop - span.start for span in bounds(sky(stars, time)))


@hookimpl
def part1(data: Stars) -> str:
    return str(SparseGrid(dict.fromkeys(sky(data, part2(data)), "#")))


@hookimpl
def part2(data: Stars) -> int:
    latest = 2 * spread(data, 0)  # by then, any two that move apart are wider than at first
    time = bisect_left(range(latest), True, key=lambda t: spread(data, t + 1) >= spread(data, t))
    if spread(data, time) > MAX_SPREAD:
        raise InputError("the stars never come close enough together to spell anything")
    return time
