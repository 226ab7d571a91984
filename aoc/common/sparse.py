"""An endless plane of characters, of which only the written ones are stored."""

from collections.abc import Callable, Mapping

from aoc.common.points import Coordinates, Point, bounds, neighbours


class SparseGrid(dict[Coordinates, str]):
    r"""Characters by (x, y). Every other point reads as `background`, and is not stored for that.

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
        """The ranges of x and y that hold every stored point; the origin's if there is none."""
        return bounds(self or [(0, 0)])

    def find_all(self, tiles: str) -> list[Point]:
        """The stored points that hold any of these characters."""
        return [Point(*point) for point, tile in self.items() if tile in tiles]

    def moves(self, walls: str = "") -> Callable[[Coordinates], list[Point]]:
        """For a search: the steps that hit no wall. They never end unless the background is one."""
        return lambda p: [q for q in neighbours(p) if self[q] not in walls]
