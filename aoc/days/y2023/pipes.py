"""The pipe maze of day 10: what its solvers share, and how they draw it."""

from collections.abc import Iterator, Sequence

from aoc import InputError
from aoc.common import Frame, Grid

STRAY, LOOP, START, INSIDE, OUTSIDE = "#4b5263", "#f2c14e", "#ff5c5c", "#3ddc84", "#2f6fb5"
THIN = str.maketrans("|-LJ7F.", "│─└┘┐┌·")
HEAVY = str.maketrans("|-LJ7F", "┃━┗┛┓┏")


class Maze:
    """The grid, with S replaced by the pipe that it stands for, and the loop through S."""

    def __init__(self, text: str) -> None:
        unmarked = text.replace("I", ".").replace("O", ".")  # as the puzzle marks in and out
        self.grid = grid = Grid(unmarked, tiles="|-LJ7F.S")
        n, e, s, w = grid.directions
        self.ends = {"|": (n, s), "-": (e, w), "L": (n, e), "J": (n, w), "7": (s, w), "F": (s, e)}
        self.start = grid.find("S")
        self.loop = self._find_loop()  # positions in walking order, from S
        joins = {self.loop[1] - self.start, self.loop[-1] - self.start}
        grid[self.start] = next(pipe for pipe, ends in self.ends.items() if set(ends) == joins)

    def _find_loop(self) -> list[int]:
        """Return the loop's positions. Stray pipes can point at S too, so try each way out."""
        loop: list[int] = []
        longest: list[int] = []
        for heading in self.grid.directions:
            if self.start + heading not in loop[-1:]:
                *path, stop = self._walk(heading)
                if stop == self.start:
                    if loop:
                        raise InputError(f"{self.grid.where(self.start)}: S is on two loops")
                    loop = path
                longest = max(longest, path, key=len)
        if not loop:
            where = self.grid.where(longest[-1])
            raise InputError(f"{where}: the pipe from S ends here; close the loop")
        return loop

    def _walk(self, heading: int) -> list[int]:
        """Follow the pipes from S, up to S again or to a tile that the last pipe does not join."""
        onward: dict[int, dict[str, int]] = {way: {} for way in self.grid.directions}
        for pipe, (a, b) in self.ends.items():
            onward[-a][pipe], onward[-b][pipe] = b, a  # in by one end, and out by the other
        grid, p = self.grid, self.start
        path = [p]
        while heading:
            p += heading
            path.append(p)
            heading = onward[heading].get(grid[p], 0)
        return path

    def connections(self, p: int) -> list[int]:
        """Return the two positions that the pipe at p leads to."""
        return [p + direction for direction in self.ends[self.grid[p]]]

    def cleared(self) -> Grid:
        """Return the grid with every pipe that is not on the loop turned to ground."""
        grid = Grid.filled(self.grid.width, self.grid.height)
        for p in self.loop:
            grid[p] = self.grid[p]
        return grid

    def enclosed(self) -> Iterator[int]:
        """Yield the tiles inside the loop, which are those past an odd number of crossings.

        Read each row just above its middle, where only the pipes that reach north are in the way.
        """
        inside = False
        for p, tile in enumerate(self.cleared()):
            if tile in "|LJ":
                inside = not inside
            elif inside and tile == ".":
                yield p


def trace(maze: Maze, order: Sequence[int], caption: str) -> tuple[Frame, Iterator[Frame]]:
    """Return a frame with every pipe dimmed, and the frames that light up the loop."""
    text = str(maze.grid)
    frame = Frame(Grid(text.translate(THIN)), STRAY, caption).paint([maze.start], START, "S")
    return frame, frame.sweep(order[1:], LOOP, Grid(text.translate(HEAVY)))


def verdict(frame: Frame, maze: Maze, inside: int) -> Frame:
    """Put both answers in the frame's caption."""
    frame.caption = f"the farthest tile is {len(maze.loop) // 2} steps away; {inside} inside (█)"
    return frame
