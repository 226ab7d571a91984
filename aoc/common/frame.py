"""The pictures that a `visualize` hook yields. `aoc show` draws them or saves them to a file."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Self

from aoc.common.grid import Grid
from aoc.common.sparse import SparseGrid
from aoc.errors import InputError

MAX_BOX = 25_000_000  # cells

Cell = tuple[str, str]  # a character and its colour
Place = int | tuple[int, ...]  # a grid's position, or a point (x, y)


class Frame:
    r"""A picture made of characters, each with a colour, which is a CSS name or "#rrggbb".

    You can paint and yield the same frame many times. It is drawn as it was when it was yielded.

    >>> grid = Grid("S..\n.#.")
    >>> frame = Frame(grid, caption="one wall").paint(grid.find_all("#"), "orange", "█")
    >>> print(frame)
    S..
    .█.
    >>> frame.cells[grid.find("#")]
    ('█', 'orange')
    >>> len(list(frame.sweep(grid.find_all("."), "green", frames=2)))
    2

    A frame made from (x, y) points or from a SparseGrid is the smallest rectangle that holds them.
    Painting a point outside that rectangle does nothing.

    >>> print(Frame({(-1, 5), (1, 6)}).paint([(0, 5), (9, 9)], "red", "o"))
    #o.
    ..#
    """

    def __init__(
        self, grid: Grid | str | Iterable[tuple[int, ...]], colour: str = "gray", caption: str = ""
    ) -> None:
        self.origin = 0, 0  # the point of the top left cell
        if not isinstance(grid, Grid | str):
            sparse = grid if isinstance(grid, SparseGrid) else SparseGrid(dict.fromkeys(grid, "#"))
            xs, ys = sparse.bounds()
            width, height = xs.stop - xs.start, ys.stop - ys.start
            if width * height > MAX_BOX:
                raise InputError(
                    f"the points span {width:,} by {height:,}, which is too large for a Frame; "
                    f"scale them down to at most {MAX_BOX:,} cells"
                )
            self.origin, grid = (xs.start, ys.start), str(sparse)
        self.grid = Grid(grid) if isinstance(grid, str) else grid
        self.caption = caption
        shared = {char: (char, colour) for char in set(self.grid)}
        self.cells: list[Cell] = [shared[char] for char in self.grid]  # by the grid's positions

    def __str__(self) -> str:
        return "\n".join("".join(char for char, _ in row) for row in self.rows())

    def rows(self) -> list[list[Cell]]:
        """Return each row as a list of (character, colour) pairs."""
        starts = (self.grid.at(row, 0) for row in range(self.grid.height))
        return [self.cells[p : p + self.grid.width] for p in starts]

    def paint(
        self, positions: Iterable[Place], colour: str, char: str | Grid | None = None
    ) -> Self:
        """Colour these positions or points, and return the frame.

        If `char` is a character, it is drawn in all of them. If it is a Grid, each position gets
        the character that it has in that grid.
        """
        cells = self.cells
        shared: dict[str, Cell] = {}
        for p in self._positions(positions):
            new = cells[p][0] if char is None else char if isinstance(char, str) else char[p]
            cells[p] = shared.setdefault(new, (new, colour))
        return self

    def sweep(
        self,
        positions: Sequence[Place],
        colour: str,
        char: str | Grid | None = None,
        frames: int = 24,
    ) -> Iterator[Self]:
        """Paint the positions a few at a time, yielding the frame at most `frames` times."""
        size = ceil(len(positions) / frames) or 1
        for start in range(0, len(positions), size):
            yield self.paint(positions[start : start + size], colour, char)

    def _positions(self, places: Iterable[Place]) -> Iterator[int]:
        (left, top), grid = self.origin, self.grid
        for place in places:
            if isinstance(place, int):
                yield place
            elif 0 <= place[0] - left < grid.width and 0 <= place[1] - top < grid.height:
                yield grid.at(place[1] - top, place[0] - left)
