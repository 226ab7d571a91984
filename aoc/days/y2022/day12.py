"""Hill Climbing Algorithm.

Technique: breadth-first search.

We want the fewest steps up a hill, where a step may climb at most one level. All steps cost the
same, so a breadth-first search finds the shortest route.

Part 2 allows any lowest square as the start. Instead of searching from each of them, we search
backward from the summit, with the rule reversed so that a step may drop at most one level. The
first start that the search reaches is the nearest.
"""

from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import BORDER, Grid, shortest_path

# The border is too low to be stepped onto, even from the lowest square.
HEIGHTS = {tile: i for i, tile in enumerate(ascii_lowercase)} | {"S": 0, "E": 25, BORDER: -2}


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles=ascii_lowercase + "SE")
    grid.find("S")  # refuses a map without exactly one start
    return grid


def fewest_steps(grid: Grid, starts: str) -> int:
    """Return the fewest steps to E from any square that holds one of the `starts` letters."""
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
