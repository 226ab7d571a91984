"""A rectangle of characters, stored flat, in which positions and directions are ints."""

from collections.abc import Callable, Mapping
from typing import Self

from aoc.errors import InputError

BORDER = "\n"  # the one character that no row can hold
HEADINGS = ("^UN", ">RE", "vDS", "<LW")  # the ways that puzzles write directions, clockwise


class Grid(list[str]):
    r"""The cells of a text, row after row, inside a border of BORDER cells.

    `p + d` is a step and `-d` the way back. The border is `pad` cells wide, so steps of up to that
    length need no bounds check. Given `tiles`, any other character is an InputError, but for
    spaces after a row, which are dropped unless a space is a tile.

    >>> grid = Grid("S.#\n..E")
    >>> start = grid.find("S")
    >>> grid[start + grid.south + 2 * grid.east], grid[start + grid.north] == BORDER
    ('E', True)
    >>> grid.row_col(grid.find("E")), grid.at(0, 0) == start
    ((1, 2), True)
    >>> grid.width, grid.height, len(grid.directions), len(grid.around)
    (3, 2, 4, 8)
    >>> grid[start] = "."
    >>> print(grid)
    ..#
    ..E
    """

    def __init__(self, text: str, pad: int = 1, tiles: str | None = None) -> None:
        rows = text.split("\n")
        has_others = tiles and text.translate(str.maketrans("", "", tiles + "\n"))
        if tiles and has_others and " " not in tiles:
            rows = [row.rstrip() for row in text.rstrip().split("\n")]
        self.width, self.height, self.pad = len(rows[0]), len(rows), pad
        _check(rows, tiles if has_others else None)
        self.stride = self.width + 2 * pad
        self.directions = (-self.stride, 1, self.stride, -1)  # clockwise
        self.north, self.east, self.south, self.west = n, e, s, w = self.directions
        self.around = (n, n + e, e, s + e, s, s + w, w, n + w)  # with the diagonals
        self.top_left, self.bottom_right = self.at(0, 0), self.at(self.height - 1, self.width - 1)
        edge = BORDER * (pad * self.stride + pad)
        super().__init__(edge + (BORDER * 2 * pad).join(rows) + edge)

    @classmethod
    def filled(cls, width: int, height: int, tile: str = ".", pad: int = 1) -> Self:
        """A grid of one tile.

        >>> Grid.filled(3, 2).rows()
        ['...', '...']
        """
        return cls("\n".join([tile * width] * height), pad)

    @classmethod
    def ragged(cls, text: str, tiles: str | None = None, pad: int = 1) -> Self:
        r"""A grid whose short rows are filled with spaces, which an editor may have trimmed.

        >>> Grid.ragged(" #\n###\n#").rows()
        [' # ', '###', '#  ']
        """
        rows = [row.rstrip() for row in text.rstrip().split("\n")]
        width = max(map(len, rows))
        return cls("\n".join(row.ljust(width) for row in rows), pad, tiles and tiles + " ")

    @classmethod
    def walled(cls, text: str, tiles: str) -> Self:
        r"""A grid of these tiles and walls, `#`. A gap in the wall around it is an InputError.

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

    def rows(self) -> list[str]:
        starts = (self.at(row, 0) for row in range(self.height))
        return ["".join(self[p : p + self.width]) for p in starts]

    def columns(self) -> list[str]:
        r"""Each column, read downward.

        >>> Grid("ab\ncd").columns()
        ['ac', 'bd']
        """
        return ["".join(column) for column in zip(*self.rows())]

    def copy(self) -> Self:
        """A grid that can be changed without changing this one.

        >>> Grid("ab").copy().rows()
        ['ab']
        """
        twin = list.__new__(type(self))
        twin.extend(self)
        vars(twin).update(vars(self))
        return twin

    def rotated(self) -> "Grid":
        r"""A new grid, a quarter turn clockwise.

        >>> Grid("ab\ncd").rotated().rows()
        ['ca', 'db']
        """
        return Grid("\n".join(column[::-1] for column in self.columns()), self.pad)

    def orientations(self) -> list["Grid"]:
        """The four rotations of the grid, then the four of its mirror image.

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
        """The position of a row and column, counted from 0."""
        return (row + self.pad) * self.stride + col + self.pad

    def row_col(self, p: int) -> tuple[int, int]:
        row, col = divmod(p, self.stride)
        return row - self.pad, col - self.pad

    def where(self, p: int) -> str:
        """A position as an editor counts it, for messages.

        >>> grid = Grid("ab")
        >>> grid.where(grid.find("b"))
        'row 1, column 2'
        """
        row, col = self.row_col(p)
        return f"row {row + 1}, column {col + 1}"

    def positions(self) -> list[int]:
        r"""Every position inside the border, in reading order.

        >>> grid = Grid("ab\ncd")
        >>> [grid[p] for p in grid.positions()]
        ['a', 'b', 'c', 'd']
        """
        return [p for p, cell in enumerate(self) if cell != BORDER]

    def find_all(self, tiles: str) -> list[int]:
        """The positions of any of these characters, in reading order."""
        return [p for p, cell in enumerate(self) if cell in tiles]

    def bits(self, tiles: str) -> int:
        """The same positions as the bits of one integer, for `shift` and `at_least`.

        >>> grid = Grid("#.#")
        >>> grid.bits("#") == 1 << grid.top_left | 1 << grid.bottom_right
        True
        """
        return int("".join(["1" if cell in tiles else "0" for cell in reversed(self)]), 2)

    def find(self, tile: str) -> int:
        """The position of a character that must occur exactly once."""
        try:
            first = self.index(tile)
        except ValueError:
            raise InputError(f"the grid has no {tile}; it needs exactly one") from None
        if tile in self[first + 1 :]:
            second = self.where(self.index(tile, first + 1))
            raise InputError(f"{second}: a second {tile}; the first is at {self.where(first)}")
        return first

    def turn_right(self, direction: int) -> int:
        return self.directions[(self.directions.index(direction) + 1) % 4]

    def turn_left(self, direction: int) -> int:
        """A quarter turn anticlockwise.

        >>> grid = Grid(".")
        >>> grid.turn_left(grid.north) == grid.west
        True
        """
        return -self.turn_right(direction)

    def direction(self, char: str) -> int:
        """The direction that one of `^>v<`, `URDL` or `NESW` stands for.

        >>> grid = Grid(".")
        >>> grid.direction("v") == grid.direction("D") == grid.direction("S") == grid.south
        True
        """
        for chars, direction in zip(HEADINGS, self.directions):
            if len(char) == 1 and char in chars:
                return direction
        raise InputError(f"{char!r} is no direction; use one of ^>v<, URDL or NESW")

    def neighbours(self, p: int, diagonal: bool = False) -> list[int]:
        r"""The four positions beside p, or the eight around it, that are inside the border.

        >>> grid = Grid("ab\ncd")
        >>> [grid[q] for q in grid.neighbours(grid.top_left, diagonal=True)]
        ['b', 'd', 'c']
        """
        return [
            p + d for d in (self.around if diagonal else self.directions) if self[p + d] != BORDER
        ]

    def moves(self, walls: str = "", diagonal: bool = False) -> Callable[[int], list[int]]:
        """For `bfs` and `flood`: the single steps from a position that hit no wall or border."""
        blocked, stride = walls + BORDER, self.stride

        def moves(p: int) -> list[int]:
            return [q for q in (p - stride, p + 1, p + stride, p - 1) if self[q] not in blocked]

        def king_moves(p: int) -> list[int]:
            return [p + d for d in self.around if self[p + d] not in blocked]

        return king_moves if diagonal else moves

    def weighted_moves(self, costs: Mapping[str, int]) -> Callable[[int], list[tuple[int, int]]]:
        """For `dijkstra` and `cheapest_path`: each step, with the cost of the tile that it enters.

        A tile with no cost is a wall. The tiles are read now, so later changes are not seen.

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


def _check(rows: list[str], tiles: str | None) -> None:
    width = len(rows[0])
    if not width:
        raise InputError("row 1 is empty; a grid starts on its first line")
    for number, row in enumerate(rows, 1):
        if tiles is not None and (rest := row.lstrip(tiles)):
            column = len(row) - len(rest) + 1
            raise InputError(f"row {number}, column {column}: {rest[0]!r} is none of {tiles}")
        if len(row) != width:
            raise InputError(
                f"row {number}, column {min(len(row), width) + 1}: "
                f"this row is {len(row)} wide, but the first is {width}"
            )
