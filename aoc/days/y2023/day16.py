"""The Floor Will Be Lava.

Technique: simulation, graph compression, bitmask.

A beam bounces off mirrors and is split by splitters, and we count the tiles that it lights. The
plain method is a search over pairs of position and direction, and part 2 repeats it for each of
some 400 ways in.

Those searches nearly all do the same work, because once a beam hits the flat side of a splitter, it
no longer matters where it came from. So we trace each splitter's two beams just once, up to the
next splitter that splits them. A splitter lights its own two beams and everything that those next
splitters light. Since splitters can feed each other in circles, we keep passing lit tiles back to
the feeders until nothing changes.

Any way in is then one short trace and one look-up. Sets of tiles are big integers, so that joining
two of them is a single `|`.
"""

from collections import deque
from functools import cached_property

from aoc import hookimpl
from aoc.common import BORDER, Grid


class Contraption:
    """The grid. A set of its tiles is one integer, with a bit for each position."""

    def __init__(self, text: str) -> None:
        self.grid = grid = Grid(text, tiles="./\\|-")
        n, e, s, w = grid.directions
        self.mirrors = {"/": {n: e, e: n, s: w, w: s}, "\\": {n: w, w: n, s: e, e: s}}
        self.outputs = {"|": (n, s), "-": (e, w)}

    def trace(self, p: int, direction: int) -> tuple[int, int | None]:
        """Return the tiles that a beam leaving p crosses, and the splitter that ends it, if any."""
        grid, tiles, start = self.grid, 0, (p, direction)
        while grid[p + direction] != BORDER:
            p += direction
            tile = grid[p]
            tiles |= 1 << p
            if tile in self.mirrors:
                direction = self.mirrors[tile][direction]
            elif tile != "." and direction not in self.outputs[tile]:
                return tiles, p
            elif (p, direction) == start:  # the beam has gone round a ring of mirrors
                break
        return tiles, None

    @cached_property
    def lights(self) -> dict[int, int]:
        """Return for each splitter all the tiles that end up lit once it splits a beam."""
        lights = dict.fromkeys(self.grid.find_all("|-"), 0)
        feeders: dict[int, list[int]] = {p: [] for p in lights}  # whose beams end at p
        for p in lights:
            for direction in self.outputs[self.grid[p]]:
                tiles, target = self.trace(p, direction)
                lights[p] |= tiles
                if target is not None:
                    feeders[target].append(p)
        changed = deque(lights)
        while changed:
            p = changed.popleft()
            for feeder in feeders[p]:
                joined = lights[feeder] | lights[p]
                if joined != lights[feeder]:
                    lights[feeder] = joined
                    changed.append(feeder)
        return lights

    def energized(self, first: int, direction: int) -> int:
        """Count the tiles lit by a beam that enters the grid at the tile `first`."""
        tiles, splitter = self.trace(first - direction, direction)
        if splitter is not None:
            tiles |= self.lights[splitter]
        return tiles.bit_count()


@hookimpl
def parse(text: str) -> Contraption:
    return Contraption(text)


@hookimpl
def part1(data: Contraption) -> int:
    return data.energized(data.grid.top_left, data.grid.east)


@hookimpl
def part2(data: Contraption) -> int:
    grid = data.grid
    entries = [(p, d) for p in grid.positions() for d in grid.directions if grid[p - d] == BORDER]
    return max(data.energized(p, direction) for p, direction in entries)
