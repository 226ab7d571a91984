"""Parabolic Reflector Dish: spin until the rocks lie as they once did, then skip the repeats.

A set of cells is one big integer, with a bit for each position of the grid. One shift then moves
every rock that can roll, and a whole arrangement can key a dict.
"""

from aoc import hookimpl
from aoc.common import Grid, advance, shift


class Dish:
    def __init__(self, text: str) -> None:
        self.grid = Grid(text, tiles=".#O")
        self.rocks = self.grid.bits("O")
        self.floor = self.grid.bits(".O")

    def tilt(self, rocks: int, direction: int) -> int:
        while arrived := shift(rocks, direction) & (self.floor ^ rocks):
            rocks ^= arrived | shift(arrived, -direction)
        return rocks

    def spin(self, rocks: int) -> int:
        for direction in self.grid.north, self.grid.west, self.grid.south, self.grid.east:
            rocks = self.tilt(rocks, direction)
        return rocks

    def load(self, rocks: int) -> int:
        grid = self.grid
        row_mask = (1 << grid.width) - 1
        rows = (rocks >> grid.at(row, 0) & row_mask for row in range(grid.height))
        return sum((grid.height - row) * bits.bit_count() for row, bits in enumerate(rows))


@hookimpl
def parse(text: str) -> Dish:
    return Dish(text)


@hookimpl
def part1(data: Dish) -> int:
    return data.load(data.tilt(data.rocks, data.grid.north))


@hookimpl
def part2(data: Dish, cycles: int = 1_000_000_000) -> int:
    return data.load(advance(data.rocks, data.spin, cycles))
