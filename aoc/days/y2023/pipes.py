"""The pipe maze of day 10: what its solvers share, and how they draw it."""

from collections.abc import Iterator, Sequence

from aoc import InputError
from aoc.common import Frame, Grid

STRAY, LOOP, START, INSIDE, OUTSIDE = "#4b5263", "#f2c14e", "#ff5c5c", "#3ddc84", "#2f6fb5"
THIN = str.maketrans("|-LJ7F.", "│─└┘┐┌·")
HEAVY = str.maketrans("|-LJ7F", "┃━┗┛┓┏")

# For one heading: the pipes that can be entered, each with the next heading and its exits.
Exits = dict[str, tuple[int, "Exits"]]


class Maze:
    """The grid, with S replaced by the pipe that it stands for, and the loop through S."""

    def __init__(self, text: str) -> None:
        self.grid = grid = Grid(text, tiles="|-LJ7F.S")
        n, e, s, w = grid.directions
        self.ends = {"|": (n, s), "-": (e, w), "L": (n, e), "J": (n, w), "7": (s, w), "F": (s, e)}
        self.start = grid.find("S")
        self.loop = self._find_loop()  # positions in walking order, from S
        joins = {self.loop[1] - self.start, self.loop[-1] - self.start}
        grid[self.start] = next(pipe for pipe, ends in self.ends.items() if set(ends) == joins)

    def _find_loop(self) -> list[int]:
        """Stray pipes can point at S too, so try each way out until one leads back."""
        walks = []
        for direction in self.grid.directions:
            path, stop = self._walk(direction)
            if stop == self.start:
                return path
            walks.append(path)
        last = max(walks, key=len)[-1]
        raise InputError(f"{self.grid.where(last)}: the pipe from S ends here; close the loop")

    def _walk(self, direction: int) -> tuple[list[int], int]:
        """The pipes followed from S, and the position that stopped the walk."""
        exits: dict[int, Exits] = {way: {} for way in self.grid.directions}
        for pipe, (a, b) in self.ends.items():
            exits[-a][pipe], exits[-b][pipe] = (b, exits[b]), (a, exits[a])
        tiles = list(self.grid)  # a plain list is quicker to index
        path, p, ahead = [], self.start, exits[direction]
        try:
            while True:
                path.append(p)
                p += direction
                direction, ahead = ahead[tiles[p]]
        except KeyError:  # S again, or no pipe that fits
            return path, p

    def connections(self, p: int) -> list[int]:
        """The two positions that the pipe at p leads to."""
        return [p + direction for direction in self.ends[self.grid[p]]]

    def cleared(self) -> Grid:
        """The grid with every pipe that is not on the loop turned to ground."""
        grid = Grid("\n".join(["." * self.grid.width] * self.grid.height))
        for p in self.loop:
            grid[p] = self.grid[p]
        return grid

    def enclosed(self) -> Iterator[int]:
        """The tiles inside the loop, in reading order: those past an odd number of crossings.

        Read each row just above its middle, where only the pipes that reach north are in the way.
        """
        inside = False
        for p, tile in enumerate(self.cleared()):
            if tile in "|LJ":
                inside = not inside
            elif inside and tile == ".":
                yield p


def trace(maze: Maze, order: Sequence[int], caption: str) -> tuple[Frame, Iterator[Frame]]:
    """A frame of the maze with every pipe dimmed, and the frames that light up its loop."""
    text = str(maze.grid)
    frame = Frame(Grid(text.translate(THIN)), STRAY, caption).paint([maze.start], START, "S")
    return frame, frame.sweep(order[1:], LOOP, Grid(text.translate(HEAVY)))


def verdict(frame: Frame, maze: Maze, inside: int) -> Frame:
    frame.caption = f"the farthest tile is {len(maze.loop) // 2} steps away; {inside} inside (█)"
    return frame
