"""Seating System.

Technique: cellular automaton, bitmask.

People sit down where they see nobody, and leave where they see too many, until nothing changes. In
part 1 they see the eight places around them, and in part 2 the first seat in each of the eight
directions. The plain method lists each seat's neighbours once, and counts them in every round.

We do a round for the whole room at once. The occupied seats are the bits of one integer, and
shifting it moves them all a step in one direction. To look across the floor, we keep shifting those
that have landed on floor, until every one has hit a seat or left the room. That gives eight sets of
places, and `at_least` tells which places are in one of them, or in four or five.

Seeing is mutual, and a rule of this kind then either settles or flips between two states for ever.
So remembering two rounds is enough to refuse a layout that never settles.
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
    """Return the places that see an occupied seat when they look back along the direction."""
    reached = 0
    while occupied:
        occupied = shift(occupied, direction)
        reached |= occupied
        occupied &= transparent
    return reached


def rounds(grid: Grid, see_through: str, tolerance: int) -> Iterator[int]:
    """Yield the occupied seats at the start, and after each round that changes them."""
    seats, transparent = grid.bits("L#"), grid.bits(see_through)
    earlier, previous, occupied = None, None, grid.bits("#")
    while occupied != previous:
        if occupied == earlier:
            raise InputError("the seating never settles: it flips between two states")
        yield occupied
        sightings = [in_sight(occupied, direction, transparent) for direction in grid.around]
        sees_at_least = at_least(sightings, tolerance)
        sitting_down = seats & ~sees_at_least[1]
        staying = occupied & ~sees_at_least[tolerance]
        earlier, previous, occupied = previous, occupied, sitting_down | staying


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
