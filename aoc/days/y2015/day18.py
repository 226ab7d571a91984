"""Like a GIF For Your Yard: the lights are the bits of one integer, so all of them step at once.

Shifting the integer lays each light's neighbour over it. The eight shifts tell which lights
have at least two, three and four neighbours on.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Frame, Grid, at_least, shift


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="#.")


def corners(grid: Grid) -> list[int]:
    return [grid.at(row, col) for row in (0, grid.height - 1) for col in (0, grid.width - 1)]


def animate(grid: Grid, steps: int, stuck: list[int]) -> Iterator[int]:
    """The lights that are on, at the start and after each step."""
    inside, always = grid.bits("#."), sum(1 << p for p in set(stuck))
    lit = grid.bits("#") | always
    yield lit
    for _ in range(steps):
        *_, two, three, four = at_least((shift(lit, d) for d in grid.around), 4)
        lit = (three | two & lit) & ~four & inside | always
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
