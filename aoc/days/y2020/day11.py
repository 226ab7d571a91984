"""Seating System: with a bit for each seat, a round is a few shifts of the whole room.

To look across the floor, the occupied seats are slid over it until every one has hit something.
Seeing is mutual, and then such a rule either settles or flips between two states for ever.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, at_least, shift


@hookimpl
def parse(text: str) -> Grid:
    grid = Grid(text, tiles="L#.")
    if "L" not in grid:
        raise InputError("the layout has no empty seat, L")
    return grid


def in_sight(occupied: int, direction: int, transparent: int) -> int:
    """The places from which an occupied seat is seen by looking back along the direction."""
    reached = 0
    while occupied:
        occupied = shift(occupied, direction)
        reached |= occupied
        occupied &= transparent
    return reached


def rounds(grid: Grid, see_through: str, tolerance: int) -> Iterator[int]:
    """The occupied seats at the start, and after each round that changes them."""
    seats, transparent = grid.bits("L#"), grid.bits(see_through)
    earlier, previous, occupied = None, None, grid.bits("#")
    while occupied != previous:
        if occupied == earlier:
            raise InputError("the seating never settles: it flips between two states")
        yield occupied
        crowd = at_least((in_sight(occupied, d, transparent) for d in grid.around), tolerance)
        earlier, previous = previous, occupied
        occupied = (seats & ~crowd[1]) | (occupied & ~crowd[tolerance])


@hookimpl
def part1(data: Grid) -> int:
    *_, occupied = rounds(data, see_through="", tolerance=4)
    return occupied.bit_count()


@hookimpl
def part2(data: Grid) -> int:
    *_, occupied = rounds(data, see_through=".", tolerance=5)
    return occupied.bit_count()


@hookimpl
def visualize(data: Grid) -> Iterator[Frame]:
    seats, history = data.find_all("L#"), list(rounds(data, see_through=".", tolerance=5))
    for number in [*range(0, len(history) - 1, 2), len(history) - 1]:  # every round would flicker
        occupied = history[number]
        frame = Frame(data, caption=f"round {number}: {occupied.bit_count()} seats are occupied")
        frame.paint(seats, "steelblue", "L")
        yield frame.paint((p for p in seats if occupied >> p & 1), "orange", "█")
