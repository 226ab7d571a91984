"""Warehouse Woes.

Technique: simulation, breadth-first search.

A robot pushes boxes around a warehouse. In part 2 the boxes are two cells wide, so one push can
spread through a whole pyramid of them.

A push either moves everything or nothing, so we do it in two stages. First we gather all that would
move: the robot pushes the cell ahead, each box cell pushes the one ahead of it, and half of a wide
box takes its other half along. If any of that meets a wall, we stop with nothing changed. Otherwise
we lift all of it off the map and put it down one step further, so the order does not matter. The
same code serves both parts.
"""

from aoc import hookimpl
from aoc.common import Grid, lines, sections

Warehouse = tuple[Grid, str]  # the map, and the robot's moves

WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})
OTHER_HALF = {"[": 1, "]": -1, "O": 0}  # the step from a box's cell to the rest of it


@hookimpl
def parse(text: str) -> Warehouse:
    (top, _), bottom = sections(text, 2)
    grid = Grid.walled(top, ".O@")
    grid.find("@")  # this refuses a map with no robot, or with several
    return grid, "".join(lines("[<>^v]+", *bottom))


def push(grid: Grid, robot: int, d: int) -> int:
    """Make one move, and return the robot's position after it."""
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
    """Make all the moves, and add up the boxes' coordinates."""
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
