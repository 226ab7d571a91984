"""A grid without edges, which stores only the cells that have been written."""

from collections.abc import Callable, Mapping

from aoc.common.points import Coordinates, Point, bounds, neighbours


class SparseGrid(dict[Coordinates, str]):
    r"""A dict from (x, y) to a character. Reading any other point gives `background`.

    >>> grid = SparseGrid("#.\n.S")
    >>> grid[2, -1] = "#"
    >>> grid[50, 50], len(grid), grid.find_all("S")
    ('.', 3, [Point(1, 1)])
    >>> print(grid)
    ..#
    #..
    .S.
    >>> grid.bounds()
    [range(0, 3), range(-1, 2)]
    >>> grid.moves(walls="#")((1, 0))
    [Point(1, -1), Point(1, 1), Point(2, 0)]
    """

    def __init__(self, cells: str | Mapping[Coordinates, str] = "", background: str = ".") -> None:
        self.background = background
        if isinstance(cells, str):
            cells = {
                Point(x, y): tile
                for y, row in enumerate(cells.split("\n"))
                for x, tile in enumerate(row)
                if tile != background
            }
        super().__init__(cells)

    def __missing__(self, point: Coordinates) -> str:
        return self.background

    def __str__(self) -> str:
        xs, ys = self.bounds()
        return "\n".join("".join([self[x, y] for x in xs]) for y in ys)

    def copy(self) -> "SparseGrid":
        return SparseGrid(self, self.background)

    def bounds(self) -> list[range]:
        """Return the ranges of x and y that hold every stored point, or (0, 0) if there is none."""
        return bounds(self or [(0, 0)])

    def find_all(self, tiles: str) -> list[Point]:
        """Return the stored points that hold any of these characters."""
        return [Point(*point) for point, tile in self.items() if tile in tiles]

    def moves(self, walls: str = "") -> Callable[[Coordinates], list[Point]]:
        """Return a function that lists the neighbours of a point that are not walls.

        The grid has no edges, so a search may run forever unless the background is a wall.
        """
        return lambda p: [q for q in neighbours(p) if self[q] not in walls]
