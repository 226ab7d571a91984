"""Parabolic Reflector Dish.

Technique: simulation, cycle detection, bitmask.

Round rocks roll when the platform is tilted, and part 2 tilts it all the way round a billion times.

What a spin does depends only on where the rocks lie. Once they lie as they did after some earlier
spin, everything repeats, and we can skip all the whole repeats. That happens within a few hundred
spins, and the toolkit's `advance` does the skipping.

To make a spin quick, a set of cells is stored as one big integer with a bit for each position.
Shifting it moves every rock a step at once, and `&` with the free cells keeps the moves that are
possible. An integer is also a handy dictionary key for noticing the repeat.
"""

from aoc import hookimpl
from aoc.common import Grid, advance, shift


class Dish:
    """The platform. `rocks` are the round rocks, and `floor` is every cell without a cube."""

    def __init__(self, text: str) -> None:
        self.grid = Grid(text, tiles=".#O")
        self.rocks = self.grid.bits("O")
        self.floor = self.grid.bits(".O")

    def tilt(self, rocks: int, direction: int) -> int:
        """Roll the round rocks one way, a step at a time, until none can move."""
        while True:
            free = self.floor ^ rocks  # every rock is on the floor, so this takes them out
            arriving = shift(rocks, direction) & free
            if not arriving:
                return rocks
            leaving = shift(arriving, -direction)
            rocks = (rocks ^ leaving) | arriving

    def spin(self, rocks: int) -> int:
        """Return the rocks after one spin cycle."""
        for direction in self.grid.north, self.grid.west, self.grid.south, self.grid.east:
            rocks = self.tilt(rocks, direction)
        return rocks

    def load(self, rocks: int) -> int:
        """Return the load on the north beams."""
        grid, total = self.grid, 0
        whole_row = (1 << grid.width) - 1
        for row in range(grid.height):
            in_row = (rocks >> grid.at(row, 0)) & whole_row
            total += (grid.height - row) * in_row.bit_count()
        return total


@hookimpl
def parse(text: str) -> Dish:
    return Dish(text)


@hookimpl
def part1(data: Dish) -> int:
    return data.load(data.tilt(data.rocks, data.grid.north))


@hookimpl
def part2(data: Dish, cycles: int = 1_000_000_000) -> int:
    return data.load(advance(data.rocks, data.spin, cycles))
