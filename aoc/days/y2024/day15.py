"""Warehouse Woes: gather all that a push would move, and move it only if none of it meets a wall.

The robot pushes the cell ahead, each box cell pushes the one ahead of it, and half a wide box
takes its other half along. That covers both parts.
"""

from aoc import hookimpl
from aoc.common import Grid, lines, sections

Warehouse = tuple[Grid, str]  # the map, and the robot's moves

WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})
OTHER_HALF = {"[": 1, "]": -1, "O": 0}


@hookimpl
def parse(text: str) -> Warehouse:
    (top, _), bottom = sections(text, 2)
    grid = Grid.walled(top, ".O@")
    grid.find("@")
    return grid, "".join(lines("[<>^v]+", *bottom))


def push(grid: Grid, robot: int, d: int) -> int:
    """Make one move, and give the robot's position after it."""
    moving, queue = {robot: "@"}, [robot]
    for p in queue:
        tile = grid[p + d]
        if tile == "#":
            return robot
        if tile != ".":
            for q in p + d, p + d + OTHER_HALF[tile]:
                if q not in moving:
                    moving[q] = grid[q]
                    queue.append(q)
    for p in moving:
        grid[p] = "."
    for p, tile in moving.items():
        grid[p + d] = tile
    return robot + d


def gps_sum(grid: Grid, moves: str) -> int:
    robot = grid.find("@")
    directions = {arrow: grid.direction(arrow) for arrow in "^>v<"}
    for arrow in moves:
        robot = push(grid, robot, directions[arrow])
    return sum(100 * row + col for row, col in map(grid.row_col, grid.find_all("O[")))


@hookimpl
def part1(data: Warehouse) -> int:
    return gps_sum(*data)


@hookimpl
def part2(data: Warehouse) -> int:
    grid, moves = data
    return gps_sum(Grid(str(grid).translate(WIDER)), moves)
