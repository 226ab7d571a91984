"""Dumbo Octopus.

Technique: simulation, queue.

In each step every octopus gains one unit of energy. Those above 9 flash, which gives energy to
their eight neighbours and may set off a chain reaction.

We keep a queue of the octopuses that flash in this step. Energy rises one unit at a time, so each
octopus reaches exactly 10 at most once per step. Adding it to the queue at that moment means that
none can flash twice.
"""

from collections.abc import Iterator
from itertools import islice

from aoc import InputError, hookimpl
from aoc.common import Grid

SIZE = 10
MAX_STEPS = 5000


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles="0123456789")
    if max(grid.width, grid.height) > SIZE:
        raise InputError(f"the grid is {grid.width} by {grid.height}; {SIZE} by {SIZE} is the most")
    return grid


def flashes(grid: Grid) -> Iterator[int]:
    """Yield how many octopuses flash in each step, forever."""
    energy = grid.digits()
    around = {p: grid.neighbours(p, diagonal=True) for p in energy}
    while True:
        energy = {p: level + 1 for p, level in energy.items()}
        flashing = [p for p, level in energy.items() if level == 10]
        for p in flashing:  # the list grows while we loop over it
            for q in around[p]:
                energy[q] += 1
                if energy[q] == 10:
                    flashing.append(q)
        energy |= dict.fromkeys(flashing, 0)
        yield len(flashing)


@hookimpl
def part1(data: Grid, steps: int = 100) -> int:
    return sum(count for _, count in zip(range(steps), flashes(data)))


@hookimpl
def part2(data: Grid) -> int:
    for step, count in enumerate(islice(flashes(data), MAX_STEPS), 1):
        if count == data.width * data.height:
            return step
    raise InputError(f"the octopuses do not all flash at once within {MAX_STEPS} steps")
