"""Clumsy Crucible: Dijkstra over turning points, where one move is a whole straight run.

The state then needs no count of steps: only a position, and the axis of the next run. It is the
number 2 * position + axis, which is far quicker to look up than a pair.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, dijkstra

ACROSS, DOWN = AXES = range(2)


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="123456789")


def least_loss(grid: Grid, shortest: int, longest: int) -> int:
    losses = [0 if tile == BORDER else int(tile) for tile in grid]
    lengths = range(1, longest + 1)

    def runs(state: int) -> Iterator[tuple[int, int]]:
        start, axis = divmod(state, 2)
        step, turned = (grid.east, DOWN) if axis == ACROSS else (grid.south, ACROSS)
        for direction in step, -step:
            p, loss = start, 0
            for length in lengths:
                p += direction
                if not losses[p]:
                    break
                loss += losses[p]
                if length >= shortest:
                    yield 2 * p + turned, loss

    least = dijkstra([2 * grid.top_left + axis for axis in AXES], runs)
    arrivals = [loss for state, loss in least.items() if state // 2 == grid.bottom_right]
    if not arrivals:
        raise InputError(f"no runs of {shortest} to {longest} blocks lead to the far corner")
    return min(arrivals)


@hookimpl
def part1(data: Grid) -> int:
    return least_loss(data, 1, 3)


@hookimpl
def part2(data: Grid) -> int:
    return least_loss(data, 4, 10)
