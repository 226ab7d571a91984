"""Like a GIF For Your Yard.

Technique: cellular automaton, bitmask.

The lights play Conway's Game of Life on a grid with hard edges. The plain method counts the eight
neighbours of each light in each step.

We keep all the lights as the bits of one integer, so that they step at once. Shifting the integer
by a direction lays every light's neighbour on top of it. From the eight shifted copies, `at_least`
works out which lights have at least two, three and four neighbours on. A light is on next if it has
three, or has two and is on already, unless it has four. In part 2 the corners are switched back on
after each step.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame, Grid, at_least, shift


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="#.")


def corners(grid: Grid) -> list[int]:
    """Return the positions of the four corners."""
    return [grid.at(row, col) for row in (0, grid.height - 1) for col in (0, grid.width - 1)]


def animate(grid: Grid, steps: int, stuck: list[int]) -> Iterator[int]:
    """Yield the lights that are on, as bits, at the start and after each step."""
    inside = grid.bits("#.")
    always = sum(1 << p for p in set(stuck))
    lit = grid.bits("#") | always
    yield lit
    for _ in range(steps):
        *_, two, three, four = at_least((shift(lit, d) for d in grid.around), 4)
        alive = (three | (two & lit)) & ~four
        lit = (alive & inside) | always
        yield lit


@hookimpl
def part1(data: Grid, iterations: int = 100) -> int:
    *_, lit = animate(data, iterations, stuck=[])
    return lit.bit_count()


@hookimpl
def part2(data: Grid, iterations: int = 100) -> int:
    *_, lit = animate(data, iterations, stuck=corners(data))
    return lit.bit_count()


@hookimpl
def visualize(data: Grid, iterations: int = 100) -> Iterator[Frame]:
    dark, positions, before = Grid.filled(data.width, data.height, " "), data.positions(), 0
    for step, lit in enumerate(animate(data, iterations, stuck=corners(data))):
        on = [p for p in positions if lit >> p & 1]
        frame = Frame(dark, caption=f"step {step}: {len(on)} lights on, the new ones in gold")
        frame.paint(on, "seagreen", "█").paint((p for p in on if not before >> p & 1), "gold", "▒")
        yield frame.paint(corners(data), "red", "█")
        before = lit
