"""Regolith Reservoir: a grain takes the last one's way, so it starts a step above where that lies.

Sand spreads a column a row at most, so the cave is twice as wide as it is deep. Part 1 ends with
the first grain that reaches the floor of part 2.
"""

from collections.abc import Iterator
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, bounds, ints, lines, overlap

SOURCE_X = 500
MAX_DEPTH = 1000


@hookimpl
def parse(text: str) -> Grid:
    """The cave, down to the row that lies on the floor."""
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
    return cave.at(0, cave.width // 2)


def pour(cave: Grid) -> Iterator[int]:
    """Where each grain comes to rest, until the source is blocked."""
    falls = cave.south, cave.south + cave.west, cave.south + cave.east
    way = [source(cave)]
    while way:
        p = way[-1]
        for fall in falls:
            if cave[p + fall] == " ":
                way.append(p + fall)
                break
        else:
            cave[p] = "o"
            yield way.pop()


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
