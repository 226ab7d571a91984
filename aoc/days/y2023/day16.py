"""The Floor Will Be Lava: whichever beam hits a splitter's flat side, what follows is the same.

So each splitter's two beams are traced once, up to the next splitter that splits them. Then the
tiles that a splitter lights are passed back to those that feed it, until nothing changes. Sets of
tiles are big integers, a bit for each position, so that joining two is one operation.
"""

from functools import cached_property

from aoc import hookimpl
from aoc.common import BORDER, Grid


class Contraption:
    def __init__(self, text: str) -> None:
        self.grid = grid = Grid(text, tiles="./\\|-")
        n, e, s, w = grid.directions
        self.mirrors = {"/": {n: e, e: n, s: w, w: s}, "\\": {n: w, w: n, s: e, e: s}}
        self.outputs = {"|": (n, s), "-": (e, w)}

    def trace(self, p: int, direction: int) -> tuple[int, int | None]:
        """The tiles that a beam leaving p crosses, and the splitter that splits it, if any."""
        grid, tiles, start = self.grid, 0, (p, direction)
        while (tile := grid[p := p + direction]) != BORDER:
            tiles |= 1 << p
            if tile in self.mirrors:
                direction = self.mirrors[tile][direction]
            elif tile != "." and direction not in self.outputs[tile]:
                return tiles, p
            elif (p, direction) == start:  # round a ring of mirrors
                break
        return tiles, None

    @cached_property
    def lights(self) -> dict[int, int]:
        """The tiles that each splitter lights when it splits a beam."""
        lights = dict.fromkeys(self.grid.find_all("|-"), 0)
        feeders: dict[int, list[int]] = {p: [] for p in lights}
        for p in lights:
            for direction in self.outputs[self.grid[p]]:
                tiles, target = self.trace(p, direction)
                lights[p] |= tiles
                if target is not None:
                    feeders[target].append(p)
        changed = list(lights)
        for p in changed:
            for feeder in feeders[p]:
                joined = lights[feeder] | lights[p]
                if joined != lights[feeder]:
                    lights[feeder] = joined
                    changed.append(feeder)
        return lights

    def energized(self, first: int, direction: int) -> int:
        tiles, splitter = self.trace(first - direction, direction)
        return (tiles if splitter is None else tiles | self.lights[splitter]).bit_count()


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
