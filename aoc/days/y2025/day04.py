"""Printing Department: count each roll's neighbours once, and lower the counts as rolls go."""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame, Grid

CROWD = 4  # a roll with this many neighbours cannot be reached


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="@.")


def waves(grid: Grid) -> Iterator[list[int]]:
    """The rolls that can be reached at first, then those that their removal frees, and so on."""
    rolls, around = grid.find_all("@"), grid.around
    crowds = [0] * len(grid)
    for p in rolls:
        for d in around:
            crowds[p + d] += 1
    wave = [p for p in rolls if crowds[p] < CROWD]
    while wave:
        yield wave
        removed, wave = wave, []
        for q in [p + d for p in removed for d in around]:
            crowds[q] -= 1
            if crowds[q] == CROWD - 1 and grid[q] == "@":
                wave.append(q)


@hookimpl
def part1(data: Grid) -> int:
    return len(next(waves(data), []))


@hookimpl
def part2(data: Grid) -> int:
    return sum(map(len, waves(data)))


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    frame, removed = Frame(data).paint(data.find_all("@"), "wheat", "█"), 0
    for wave in waves(data):
        removed += len(wave)
        frame.caption = f"{removed} rolls removed"
        yield frame.paint(wave, "tomato", "x")
        frame.paint(wave, "gray", ".")
    yield frame
