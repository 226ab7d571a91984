"""Regolith Reservoir.

Technique: simulation, depth-first search.

Grains of sand fall one at a time, straight down or diagonally, until they come to rest on rock or
on other sand. The plain way drops every grain from the source.

But each grain follows exactly the path of the one before, up to the place where that one stopped.
So we keep the path on a stack, and start the next grain one step back along it. That is a
depth-first search, and visits each cell only a few times.

Sand spreads at most one column per row, so a cave twice as wide as it is deep is as good as an
infinite one. One cave serves both parts: the first grain to reach the floor of part 2 is the first
that would fall into the abyss in part 1.
"""

from collections.abc import Iterator
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, bounds, ints, lines, overlap

SOURCE_X = 500
MAX_DEPTH = 1000


@hookimpl
def parse(text: str) -> Grid:
    """Return the cave, down to the row just above the floor. The grid's border is the floor."""
    walls = set()
    for number, path in enumerate(lines(r"\d+,\d+(?: -> \d+,\d+)+", text), 1):
        numbers = ints(path)
        for a, b in pairwise(zip(numbers[::2], numbers[1::2])):
            if a[0] != b[0] and a[1] != b[1]:
                raise InputError(f"line {number}: the rock from {a} to {b} is not straight")
            if max(a[1], b[1]) > MAX_DEPTH:
                raise InputError(f"line {number}: the cave may be at most {MAX_DEPTH} deep")
            walls.add((a, b))
    depth = 1 + max(y for wall in walls for _, y in wall)
    cave, left = Grid.filled(2 * depth + 1, depth + 1, " "), SOURCE_X - depth
    for xs, ys in map(bounds, walls):
        for x in overlap(xs, range(left, left + cave.width)):
            for y in ys:
                cave[cave.at(y, x - left)] = "#"
    if cave[source(cave)] == "#":
        raise InputError(f"there is rock at the source, {SOURCE_X},0")
    return cave


def source(cave: Grid) -> int:
    """Return the position from which the sand falls."""
    return cave.at(0, cave.width // 2)


def pour(cave: Grid) -> Iterator[int]:
    """Yield where each grain comes to rest, until the source is blocked."""
    falls = cave.south, cave.south + cave.west, cave.south + cave.east
    is_empty = [tile == " " for tile in cave]
    path = [source(cave)]
    while path:
        p = path[-1]
        for fall in falls:
            if is_empty[p + fall]:
                path.append(p + fall)
                break
        else:  # it cannot fall any further
            is_empty[p] = False
            yield path.pop()


@hookimpl
def part1(data: Grid) -> int:
    lowest_row = data.at(data.height - 1, 0)
    for resting, p in enumerate(pour(data)):
        if p >= lowest_row:
            return resting
    raise InputError("the sand blocks its source before any of it falls into the abyss")


@hookimpl
def part2(data: Grid) -> int:
    return sum(1 for _ in pour(data))


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame = Frame(data).paint(data.find_all("#"), "slategray", "█")
    lowest_row, spilled = data.at(data.height - 1, 0), False
    for number, p in enumerate(pour(data), 1):
        spilled = spilled or p >= lowest_row
        frame.caption = f"grain {number}, {'with the floor' if spilled else 'above the abyss'}"
        yield frame.paint([p], *(("burlywood", "▒") if spilled else ("orangered", "▓")))
