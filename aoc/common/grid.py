"""A rectangle of characters, stored flat, in which positions and directions are ints."""

from collections.abc import Callable

from aoc.errors import InputError

BORDER = "\n"  # the one character that no row can hold


class Grid(list[str]):
    r"""The cells of a text, row after row, inside a border of BORDER cells.

    `p + d` is a step and `-d` the way back. The border is `pad` cells wide, so steps of up to that
    length need no bounds check. Given `tiles`, any other character is an InputError.

    >>> grid = Grid("S.#\n..E")
    >>> start = grid.find("S")
    >>> grid[start + grid.south + 2 * grid.east], grid[start + grid.north] == BORDER
    ('E', True)
    >>> grid.row_col(grid.find("E")), grid.at(0, 0) == start
    ((1, 2), True)
    >>> grid[start] = "."
    >>> print(grid)
    ..#
    ..E
    """

    def __init__(self, text: str, pad: int = 1, tiles: str | None = None) -> None:
        rows = text.split("\n")
        self.width, self.height, self.pad = len(rows[0]), len(rows), pad
        has_others = tiles and text.translate(str.maketrans("", "", tiles + "\n"))
        _check(rows, tiles if has_others else None)
        self.stride = self.width + 2 * pad
        self.directions = (-self.stride, 1, self.stride, -1)  # clockwise
        self.north, self.east, self.south, self.west = self.directions
        edge = BORDER * (pad * self.stride + pad)
        super().__init__(edge + (BORDER * 2 * pad).join(rows) + edge)

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def rows(self) -> list[str]:
        starts = (self.at(row, 0) for row in range(self.height))
        return ["".join(self[p : p + self.width]) for p in starts]

    def at(self, row: int, col: int) -> int:
        """The position of a row and column, counted from 0."""
        return (row + self.pad) * self.stride + col + self.pad

    def row_col(self, p: int) -> tuple[int, int]:
        row, col = divmod(p, self.stride)
        return row - self.pad, col - self.pad

    def where(self, p: int) -> str:
        """A position as an editor counts it, for messages."""
        row, col = self.row_col(p)
        return f"row {row + 1}, column {col + 1}"

    def positions(self) -> list[int]:
        """Every position inside the border, in reading order."""
        return [p for p, cell in enumerate(self) if cell != BORDER]

    def find_all(self, tiles: str) -> list[int]:
        """The positions of any of these characters, in reading order."""
        return [p for p, cell in enumerate(self) if cell in tiles]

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

    def moves(self, walls: str = "") -> Callable[[int], list[int]]:
        """For `bfs` and `flood`: the single steps from a position that hit no wall or border."""
        blocked, stride = walls + BORDER, self.stride

        def moves(p: int) -> list[int]:
            return [q for q in (p - stride, p + 1, p + stride, p - 1) if self[q] not in blocked]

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
