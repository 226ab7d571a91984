"""Hill Climbing Algorithm: search downhill from the summit, so the first start found is best."""

from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, shortest_path

HEIGHTS = {tile: i for i, tile in enumerate(ascii_lowercase)} | {"S": 0, "E": 25, BORDER: -2}


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=ascii_lowercase + "SE")
    grid.find("S")
    return grid


def fewest_steps(grid: Grid, starts: str) -> int:
    heights = [HEIGHTS[tile] for tile in grid]

    def descents(p: int) -> list[int]:
        return [p + d for d in grid.directions if heights[p + d] >= heights[p] - 1]

    route = shortest_path([grid.find("E")], descents, lambda p: grid[p] in starts)
    if not route:
        raise InputError(f"no way climbs to E from {' or '.join(starts)}")
    return route.cost


@hookimpl
def part1(data: Grid) -> int:
    return fewest_steps(data, "S")


@hookimpl
def part2(data: Grid) -> int:
    return fewest_steps(data, "Sa")
