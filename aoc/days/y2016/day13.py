"""A Maze of Twisty Little Cubicles.

Technique: breadth-first search.

A formula says whether each place of an endless office is a wall, so we need no map, and work out
each wall when we meet it. A breadth-first search gives the places that are first reached after 0,
1, 2... steps. Part 1 waits for the layer that holds the goal, and part 2 adds up the sizes of the
layers up to 50.

The parameters `x` and `y` are the place to reach.
"""

from collections.abc import Iterator
from itertools import islice

from aoc import InputError, hookimpl
from aoc.common import Point, layers, line, neighbours

START = Point(1, 1)
MAX_STEPS = 2000


@hookimpl
def parse(text: str) -> int:
    return int(line(r"\d{1,18}", text))


def spread(favourite: int) -> Iterator[list[Point]]:
    """Return an iterator over the places that are first reached in 0, 1, 2... steps."""

    def is_open(x: int, y: int) -> bool:
        ones = (x * x + 3 * x + 2 * x * y + y + y * y + favourite).bit_count()
        return x >= 0 and y >= 0 and ones % 2 == 0

    if not is_open(*START):
        raise InputError(f"with the number {favourite}, the start is a wall")
    return layers([START], lambda p: [q for q in neighbours(p) if is_open(*q)])


@hookimpl
def part1(data: int, x: int = 31, y: int = 39) -> int:
    for steps, layer in enumerate(islice(spread(data), MAX_STEPS + 1)):
        if (x, y) in layer:
            return steps
    raise InputError(
        f"no way of up to {MAX_STEPS} steps leads to {x},{y}; the parameters x and y name the goal"
    )


@hookimpl
def part2(data: int, steps: int = 50) -> int:
    return sum(map(len, islice(spread(data), steps + 1)))
