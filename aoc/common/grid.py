"""A rectangle of characters, stored as one flat list, so that positions and directions are ints."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self, SupportsIndex, overload

from aoc.errors import InputError

BORDER = "\n"  # the one character that no row can hold
HEADINGS = ("^UN", ">RE", "vDS", "<LW")  # the ways that puzzles write directions, clockwise

# Grid's own loops call these directly, which is quicker than going through Grid.__getitem__.
_get_cell: Callable[[list[str], Any], Any] = list.__getitem__
_set_cell: Callable[[list[str], Any, Any], None] = list.__setitem__


class Grid(list[str]):
    r"""A rectangle of characters, made from a text or from a list of lines.

    Read or write a cell as `grid[row, col]`, or more quickly as `grid[p]`, where the position `p`
    is an int. Directions are ints too: `p + d` is the next cell, and `-d` is the opposite way.

    The grid is surrounded by `pad` layers of BORDER cells, so a step of up to `pad` cells needs no
    bounds check. If you pass `tiles`, any other character raises InputError. Spaces at the end of
    a row are then ignored, unless a space is one of the tiles.

    >>> grid = Grid("S.#\n..E")
    >>> start = grid.find("S")
    >>> grid[start + grid.south + 2 * grid.east], grid[start + grid.north] == BORDER
    ('E', True)
    >>> grid.row_col(grid.find("E")), grid.at(0, 0) == start
    ((1, 2), True)
    >>> grid.width, grid.height, len(grid.directions), len(grid.around)
    (3, 2, 4, 8)
    >>> grid[0, 2], (0, 3) in grid, start in grid, "E" in grid
    ('#', False, True, True)
    >>> grid[start] = "."
    >>> print(grid)
    ..#
    ..E
    """

    def __init__(
        self, text: str | Iterable[Iterable[str]], pad: int = 1, tiles: str | None = None
    ) -> None:
        if not isinstance(text, str):
            text = "\n".join("".join(row).rstrip("\r\n") for row in text)
        text = text.replace("\r\n", "\n").rstrip("\n")
        rows = text.split("\n")
        has_others = tiles and text.translate(str.maketrans("", "", tiles + "\n"))
        if tiles and has_others and " " not in tiles:
            rows = [row.rstrip() for row in text.rstrip().split("\n")]
        self.width, self.height, self.pad = len(rows[0]), len(rows), pad
        _check_rows(rows, tiles if has_others else None)
        self.stride = self.width + 2 * pad
        self.directions = (-self.stride, 1, self.stride, -1)  # clockwise
        self.north, self.east, self.south, self.west = n, e, s, w = self.directions
        self.around = (n, n + e, e, s + e, s, s + w, w, n + w)  # with the diagonals
        self.top_left, self.bottom_right = self.at(0, 0), self.at(self.height - 1, self.width - 1)
        edge = BORDER * (pad * self.stride + pad)
        super().__init__(edge + (BORDER * 2 * pad).join(rows) + edge)

    @classmethod
    def filled(cls, width: int, height: int, tile: str = ".", pad: int = 1) -> Self:
        """Return a grid in which every cell is `tile`.

        >>> Grid.filled(3, 2).rows()
        ['...', '...']
        """
        return cls("\n".join([tile * width] * height), pad)

    @classmethod
    def ragged(cls, text: str, tiles: str | None = None, pad: int = 1) -> Self:
        r"""Return a grid from rows of different lengths, filling the short ones with spaces.

        >>> Grid.ragged(" #\n###\n#").rows()
        [' # ', '###', '#  ']
        """
        rows = [row.rstrip() for row in text.rstrip().split("\n")]
        width = max(map(len, rows))
        return cls("\n".join(row.ljust(width) for row in rows), pad, tiles and tiles + " ")

    @classmethod
    def walled(cls, text: str, tiles: str) -> Self:
        r"""Return a grid of `tiles` and `#`. Raise InputError unless its whole edge is `#`.

        >>> Grid.walled("###\n#S.\n###", ".S")
        Traceback (most recent call last):
        aoc.errors.InputError: row 2, column 3: walls must surround the map
        """
        grid = cls(text, tiles="#" + tiles)
        for row, cells in enumerate(grid.rows()):
            for col in (0, grid.width - 1) if 0 < row < grid.height - 1 else range(grid.width):
                if cells[col] != "#":
                    where = grid.where(grid.at(row, col))
                    raise InputError(f"{where}: walls must surround the map")
        return grid

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def __repr__(self) -> str:
        return str(self)

    @overload
    def __getitem__(self, key: SupportsIndex | tuple[int, int]) -> str: ...

    @overload
    def __getitem__(self, key: slice) -> list[str]: ...

    def __getitem__(self, key: Any) -> Any:
        try:  # trying first is quicker than checking the type, and nearly every key is an int
            return _get_cell(self, key)
        except TypeError:
            if not isinstance(key, tuple):
                raise
        return _get_cell(self, self.at(*key))

    def __setitem__(self, key: SupportsIndex | tuple[int, int] | slice, value: Any) -> None:
        try:
            return _set_cell(self, key, value)
        except TypeError:
            if not isinstance(key, tuple):
                raise
        _set_cell(self, self.at(*key), value)

    def __contains__(self, item: object) -> bool:
        """Return whether a position or a (row, col) is on the grid, or a character is in it."""
        if isinstance(item, int):
            return 0 <= item < len(self) and _get_cell(self, item) != BORDER
        if isinstance(item, tuple):
            row, col = item
            return row in range(self.height) and col in range(self.width)
        return super().__contains__(item)

    def rows(self) -> list[str]:
        """Return each row as a string."""
        starts = range(self.top_left, self.bottom_right + 1, self.stride)
        return ["".join(_get_cell(self, slice(p, p + self.width))) for p in starts]

    def columns(self) -> list[str]:
        r"""Return each column as a string, from top to bottom.

        >>> Grid("ab\ncd").columns()
        ['ac', 'bd']
        """
        return ["".join(column) for column in zip(*self.rows())]

    def copy(self) -> Self:
        """Return a copy, which can be changed without changing this grid.

        >>> Grid("ab").copy().rows()
        ['ab']
        """
        duplicate = list.__new__(type(self))
        duplicate.extend(self)
        vars(duplicate).update(vars(self))
        return duplicate

    def rotated(self) -> "Grid":
        r"""Return a new grid that is turned 90 degrees clockwise.

        >>> Grid("ab\ncd").rotated().rows()
        ['ca', 'db']
        """
        return Grid("\n".join(column[::-1] for column in self.columns()), self.pad)

    def orientations(self) -> list["Grid"]:
        """Return the four rotations of the grid, then the four of its mirror image.

        >>> ["/".join(grid.rows()) for grid in Grid("ab").orientations()]
        ['ab', 'a/b', 'ba', 'b/a', 'ba', 'b/a', 'ab', 'a/b']
        """
        found = []
        for grid in self.copy(), Grid("\n".join(row[::-1] for row in self.rows()), self.pad):
            for _ in range(4):
                found.append(grid)
                grid = grid.rotated()
        return found

    def at(self, row: int, col: int) -> int:
        """Return the position of a row and column, which count from 0.

        Up to `pad` cells outside the grid, this is a position in the border. Any further out, it
        raises IndexError.
        """
        pad = self.pad
        if not (-pad <= row < self.height + pad and -pad <= col < self.width + pad):
            raise IndexError(
                f"({row}, {col}) is outside a grid of {self.height} rows and {self.width} columns; "
                "check with `(row, col) in grid` first"
            )
        return (row + pad) * self.stride + col + pad

    def row_col(self, p: int) -> tuple[int, int]:
        """Return the row and column of a position. This is the inverse of `at`."""
        row, col = divmod(p, self.stride)
        return row - self.pad, col - self.pad

    def where(self, p: int) -> str:
        """Describe a position for an error message, counting from 1 as an editor does.

        >>> grid = Grid("ab")
        >>> grid.where(grid.find("b"))
        'row 1, column 2'
        """
        row, col = self.row_col(p)
        return f"row {row + 1}, column {col + 1}"

    def positions(self) -> list[int]:
        r"""Return the position of every cell, in reading order. The border is left out.

        >>> grid = Grid("ab\ncd")
        >>> [grid[p] for p in grid.positions()]
        ['a', 'b', 'c', 'd']
        """
        return [p for p, cell in enumerate(self) if cell != BORDER]

    def find_all(self, tiles: str) -> list[int]:
        """Return the positions of any of these characters, in reading order."""
        return [p for p, cell in enumerate(self) if cell in tiles]

    def digits(self) -> dict[int, int]:
        """Return a dict from position to number, for every cell that holds a digit.

        >>> grid = Grid("7.2")
        >>> grid.digits() == {grid.at(0, 0): 7, grid.at(0, 2): 2}
        True
        """
        return {p: int(cell) for p, cell in enumerate(self) if cell.isdecimal()}

    def bits(self, tiles: str) -> int:
        """Return an int with a bit set at each position that holds one of these characters.

        >>> grid = Grid("#.#")
        >>> grid.bits("#") == 1 << grid.top_left | 1 << grid.bottom_right
        True
        """
        return int("".join(["1" if cell in tiles else "0" for cell in reversed(self)]), 2)

    def find(self, tile: str) -> int:
        """Return the position of a character. Raise InputError unless it occurs exactly once."""
        try:
            first = self.index(tile)
        except ValueError:
            raise InputError(f"the grid has no {tile}; it needs exactly one") from None
        if tile in self[first + 1 :]:
            second = self.where(self.index(tile, first + 1))
            raise InputError(
                f"{second}: there is a second {tile}; the first is at {self.where(first)}"
            )
        return first

    def turn_right(self, direction: int) -> int:
        """Return the direction that is 90 degrees clockwise from this one."""
        return self.directions[(self.directions.index(direction) + 1) % 4]

    def turn_left(self, direction: int) -> int:
        """Return the direction that is 90 degrees anticlockwise from this one.

        >>> grid = Grid(".")
        >>> grid.turn_left(grid.north) == grid.west
        True
        """
        return -self.turn_right(direction)

    def direction(self, char: str) -> int:
        """Return the direction that one of `^>v<`, `URDL` or `NESW` stands for.

        >>> grid = Grid(".")
        >>> grid.direction("v") == grid.direction("D") == grid.direction("S") == grid.south
        True
        """
        for chars, direction in zip(HEADINGS, self.directions):
            if len(char) == 1 and char in chars:
                return direction
        raise InputError(f"{char!r} is not a direction; use one of ^>v<, URDL or NESW")

    def neighbours(self, p: int, diagonal: bool = False) -> list[int]:
        r"""Return the four positions next to p, or eight with diagonals, without the border.

        >>> grid = Grid("ab\ncd")
        >>> [grid[q] for q in grid.neighbours(grid.top_left, diagonal=True)]
        ['b', 'd', 'c']
        """
        steps = self.around if diagonal else self.directions
        return [p + d for d in steps if _get_cell(self, p + d) != BORDER]

    def moves(self, walls: str = "", diagonal: bool = False) -> Callable[[int], list[int]]:
        """Return a function that lists the neighbours of a position that are not walls.

        Pass it as `moves` to `bfs`, `flood` or `shortest_path`.
        """
        blocked, stride = walls + BORDER, self.stride

        def moves(p: int) -> list[int]:
            beside = p - stride, p + 1, p + stride, p - 1
            return [q for q in beside if _get_cell(self, q) not in blocked]

        def moves_with_diagonals(p: int) -> list[int]:
            return [p + d for d in self.around if _get_cell(self, p + d) not in blocked]

        return moves_with_diagonals if diagonal else moves

    def weighted_moves(self, costs: Mapping[str, int]) -> Callable[[int], list[tuple[int, int]]]:
        """Return a function that lists the neighbours of a position, with the cost to enter each.

        Pass it as `moves` to `dijkstra` or `cheapest_path`. A character that is not in `costs` is
        a wall. The function does not see changes that are made to the grid afterwards.

        >>> grid = Grid("~.#")
        >>> moves = grid.weighted_moves({".": 1, "~": 5})
        >>> [(grid[q], cost) for q, cost in moves(grid.find("."))]
        [('~', 5)]
        """
        entries = [(p, costs[tile]) if tile in costs else None for p, tile in enumerate(self)]
        stride = self.stride

        def moves(p: int) -> list[tuple[int, int]]:
            beside = entries[p - stride], entries[p + 1], entries[p + stride], entries[p - 1]
            return [entry for entry in beside if entry]

        return moves


def _check_rows(rows: list[str], tiles: str | None) -> None:
    width = len(rows[0])
    if not width:
        raise InputError("row 1 is empty; a grid must start on the first line")
    for number, row in enumerate(rows, 1):
        if tiles is not None and (rest := row.lstrip(tiles)):
            column = len(row) - len(rest) + 1
            raise InputError(f"row {number}, column {column}: {rest[0]!r} is not one of {tiles}")
        if len(row) != width:
            raise InputError(
                f"row {number}, column {min(len(row), width) + 1}: "
                f"this row is {len(row)} wide, but the first is {width}"
            )
