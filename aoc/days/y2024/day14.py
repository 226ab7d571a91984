"""Restroom Redoubt.

Technique: modular arithmetic, Chinese remainder theorem.

Robots move in straight lines and wrap round at the edges, so a robot's place at any time is one
multiplication and one remainder away.

Part 2 asks when they form a picture, without saying what it looks like. In a picture most robots
are close together, so the variance of their coordinates is unusually low. The plain method measures
that for each of the width * height seconds after which everything repeats.

But the xs alone repeat every `width` seconds, and the ys every `height`. So we find the best second
for each axis alone, and the Chinese remainder theorem gives the one second that agrees with both.
This shortcut is well known in the Advent of Code community. To be sure that there is a picture, we
check for a solid row of robots.
"""

from collections import Counter
from collections.abc import Iterator
from math import prod

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, crt, int_records

Robots = list[tuple[int, ...]]  # x, y, and the velocity along each

WIDTH, HEIGHT = 101, 103
LARGEST = 1000
CORNER = 16  # robots that all start this near the top left are an example's
SOLID_ROW = 7


@hookimpl
def parse(text: str, width: int = WIDTH, height: int = HEIGHT) -> Robots:
    robots = int_records(r"p=(\d{1,9}),(\d{1,9}) v=(-?\d{1,9}),(-?\d{1,9})", text)
    check_space(robots, width, height)
    return robots


def check_space(robots: Robots, width: int, height: int) -> None:
    """Refuse a size of the space that does not suit these robots."""
    if max(width, height) > LARGEST:
        raise InputError(f"the limit for width and height is {LARGEST}")
    for number, (x, y, _, _) in enumerate(robots, 1):
        if x >= width or y >= height:
            raise InputError(f"line {number}: {x},{y} is outside width={width}, height={height}")
    if (width == WIDTH or height == HEIGHT) and all(max(robot[:2]) < CORNER for robot in robots):
        raise InputError(
            f"the robots are all in one corner of a space of {width} by {height}; "
            "for a small example, set the parameters width and height"
        )


def places(robots: Robots, seconds: int, width: int, height: int) -> list[tuple[int, int]]:
    """Return where each robot is after this many seconds."""
    return [((x + dx * seconds) % width, (y + dy * seconds) % height) for x, y, dx, dy in robots]


def tightest(robots: Robots, axis: int, size: int) -> int:
    """Return the first second at which the robots are least spread out along an axis."""
    motions = [(robot[axis], robot[axis + 2]) for robot in robots]

    def spread(seconds: int) -> int:
        """Return the variance, times the square of the number of robots to keep it whole."""
        spots = [(start + speed * seconds) % size for start, speed in motions]
        return len(spots) * sum(spot * spot for spot in spots) - sum(spots) ** 2

    return min(range(size), key=spread)


@hookimpl
def part1(data: Robots, width: int = WIDTH, height: int = HEIGHT, seconds: int = 100) -> int:
    quadrants = Counter(
        (2 * x < width, 2 * y < height)
        for x, y in places(data, seconds, width, height)
        if 2 * x + 1 != width and 2 * y + 1 != height
    )
    return prod(quadrants.values()) if len(quadrants) == 4 else 0


@hookimpl
def part2(data: Robots, width: int = WIDTH, height: int = HEIGHT) -> int:
    seconds = crt([(tightest(data, 0, width), width), (tightest(data, 1, height), height)])
    if seconds is not None:
        taken = set(places(data, seconds, width, height))
        if any(all((x + i, y) in taken for i in range(SOLID_ROW)) for x, y in taken):
            return seconds
    raise InputError(f"the robots never huddle into a picture with {SOLID_ROW} of them in a row")


@hookimpl
def visualize(data: Robots, width: int = WIDTH, height: int = HEIGHT) -> Iterator[Frame]:
    """Show the seconds at which the xs huddle, up to the one at which the ys do too."""
    tree, floor = part2(data, width, height), Grid.filled(width, height, " ")
    for seconds in range(tree % width, tree + 1, width):
        frame = Frame(floor, caption=f"after {seconds} seconds")
        colour = "limegreen" if seconds == tree else "gray"
        yield frame.paint(places(data, seconds, width, height), colour, "█")
