"""Printing Department.

Technique: cellular automaton, breadth-first search.

A roll can be taken if fewer than four of its eight neighbours are rolls, and in part 2 we go on
taking rolls until none can be.

The plain method scans the whole grid again after each round. But taking a roll only affects its
neighbours, so we count each roll's neighbours once and lower the counts as rolls go. A roll joins
the next wave at the moment when its count drops from four to three. Counts never rise, so that
happens at most once, and no roll is taken twice.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame, Grid

CROWD = 4  # a roll with this many neighbours cannot be reached


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="@.")


def waves(grid: Grid) -> Iterator[list[int]]:
    """Yield the rolls that can be reached at first, then each group that the last one frees."""
    rolls, around = grid.find_all("@"), grid.around
    neighbours = [0] * len(grid)
    for p in rolls:
        for d in around:
            neighbours[p + d] += 1
    wave = [p for p in rolls if neighbours[p] < CROWD]
    while wave:
        yield wave
        removed, wave = wave, []
        for p in removed:
            for d in around:
                neighbours[p + d] -= 1
                if neighbours[p + d] == CROWD - 1 and grid[p + d] == "@":
                    wave.append(p + d)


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
