"""The Stars Align: the message appears when the stars are closest together.

Their width plus height falls and then rises with time (it is convex), so a binary search finds the
moment. Part 1 returns the sky as it looks; the framework reads the letters.
"""

from bisect import bisect_left

from aoc import InputError, hookimpl
from aoc.common import records

Stars = list[list[int]]  # x, y, and the speed along each

MAX_AREA = 100_000  # a larger sky holds no message, and is not worth drawing


@hookimpl
def parse(text: str) -> Stars:
    pair = r"< *(-?\d+), *(-?\d+)>"
    return [[*map(int, star)] for star in records(rf"position={pair} velocity={pair}", text)]


def sky(stars: Stars, time: int) -> tuple[list[int], list[int]]:
    return [x + dx * time for x, _, dx, _ in stars], [y + dy * time for _, y, _, dy in stars]


def spread(stars: Stars, time: int) -> int:
    return sum(max(axis) - min(axis) for axis in sky(stars, time))


@hookimpl
def part1(data: Stars) -> str:
    xs, ys = sky(data, part2(data))
    columns, rows, lit = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1), set(zip(xs, ys))
    if len(columns) * len(rows) > MAX_AREA:
        raise InputError("the stars never come close enough together to spell anything")
    return "\n".join("".join(".#"[(x, y) in lit] for x in columns) for y in rows)


@hookimpl
def part2(data: Stars) -> int:
    times = range(
        2 * spread(data, 0) + 1
    )  # by then, any two that move apart are wider than at first
    return bisect_left(times, True, key=lambda t: spread(data, t + 1) >= spread(data, t))
