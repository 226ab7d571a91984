"""Clumsy Crucible: Dijkstra over turning points, where one move is a whole straight run.

The state then needs no count of steps, only a position and whether the next run is across or
down: p for across, and -p for down. Most runs end where a cheaper one has already been offered,
so those are dropped before they reach the queue.
"""

from collections.abc import Iterator
from sys import maxsize

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, dijkstra


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="123456789")


def least_loss(grid: Grid, shortest: int, longest: int) -> int:
    loss = [0 if cell == BORDER else int(cell) for cell in grid]
    start, end = grid.at(0, 0), grid.at(grid.height - 1, grid.width - 1)
    lengths = range(1, longest + 1)
    cheapest = [maxsize] * (2 * len(grid))  # by state; -p counts from the end
    cheapest[start] = cheapest[-start] = 0

    def runs(state: int) -> Iterator[tuple[int, int]]:
        step, turn = (grid.east, -1) if state > 0 else (grid.south, 1)
        so_far = cheapest[state]
        for direction in step, -step:
            p, total = abs(state), so_far
            for length in lengths:
                p += direction
                if not loss[p]:
                    break
                total += loss[p]
                if length >= shortest and total < cheapest[turn * p]:
                    cheapest[turn * p] = total
                    yield turn * p, total - so_far

    state, total = dijkstra([start, -start], runs, lambda state: abs(state) == end).popitem()
    if abs(state) != end:
        raise InputError(f"no runs of {shortest} to {longest} blocks lead to the far corner")
    return total


@hookimpl
def part1(data: Grid) -> int:
    return least_loss(data, 1, 3)


@hookimpl
def part2(data: Grid) -> int:
    return least_loss(data, 4, 10)
