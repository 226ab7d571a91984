"""The walled maps of days 15, 16 and 20."""

from aoc import InputError
from aoc.common import Grid


def walled(text: str, tiles: str) -> Grid:
    """A grid of walls, floor and these tiles, with walls all around it."""
    grid = Grid(text, tiles="#." + tiles)
    rows, columns = grid.rows(), grid.columns()
    sides = {"top": rows[0], "bottom": rows[-1], "left": columns[0], "right": columns[-1]}
    for name, side in sides.items():
        if side.strip("#"):
            raise InputError(f"the map's {name} edge is not all wall")
    return grid
