"""Unstable Diffusion.

Technique: cellular automaton, bit manipulation.

In each round, every elf with a neighbour proposes a step in the first direction that is clear, and
takes it unless another elf proposes the same tile. The plain way keeps a set of elves and looks at
eight neighbours for each, which takes several seconds for the thousand or so rounds of part 2.

Here the whole grove is one integer with a bit for each tile. Shifting it by one bit, or by the
width, lines up every elf with a neighbour, so a few bitwise operations decide for all the elves at
once.

Clashes are simple, as is well known in the Advent of Code community: only elves that come from
opposite sides can propose the same tile. Two that came at right angles would be diagonal
neighbours, and would each have seen the other in the way.

An integer has no room to grow sideways, so we add an empty margin around the elves. They move at
most one tile per round, and we lay the grove out again before they can cross it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid

MARGIN = 20  # a multiple of 4, so that each new layout starts with a look to the north
MAX_SIDE, MAX_ROUNDS = 300, 20_000
NORTH, SOUTH, WEST, EAST = range(4)


class Grove(NamedTuple):
    elves: int  # a bit for each tile; shifting left moves an elf west, or by `width` bits north
    width: int


@hookimpl
def parse(text: str) -> list[str]:
    grid = Grid(text, tiles=".#")
    if "#" not in grid:
        raise InputError("the grove has no elf")
    if max(grid.width, grid.height) > MAX_SIDE:
        raise InputError(f"the grove may be at most {MAX_SIDE} tiles each way")
    return grid.rows()


def lay_out(rows: list[str]) -> Grove:
    """Return the rows as bits, with a margin. The north needs none, as an integer can grow."""
    rows = [*rows, *["." * len(rows[0])] * MARGIN]
    tiles = "".join(f"{'.' * MARGIN}{row}{'.' * MARGIN}" for row in rows)
    return Grove(int(tiles.replace(".", "0").replace("#", "1"), 2), len(rows[0]) + 2 * MARGIN)


def draw(grove: Grove) -> list[str]:
    """Return the rows of the smallest rectangle that holds every elf."""
    tiles = f"{grove.elves:b}".replace("0", ".").replace("1", "#")
    tiles = "." * (-len(tiles) % grove.width) + tiles  # restore the first row's leading zeros
    rows = [tiles[i : i + grove.width] for i in range(0, tiles.rindex("#") + 1, grove.width)]
    left = min(row.index("#") for row in rows if "#" in row)
    right = max(row.rfind("#") for row in rows)
    return [row[left : right + 1] for row in rows]


def proposals(grove: Grove, first: int) -> list[int]:
    """Return the elves that propose to go north, south, west and east, looking `first` first."""
    elves, width = grove
    # Widen every elf to three tiles, and then shift that onto the tiles whose way it blocks.
    wide = elves | (elves << 1) | (elves >> 1)
    tall = elves | (elves << width) | (elves >> width)
    blocked = [wide >> width, wide << width, tall >> 1, tall << 1]
    undecided = elves & (blocked[NORTH] | blocked[SOUTH] | blocked[WEST] | blocked[EAST])
    going = [0, 0, 0, 0]
    for i in range(4):
        direction = (first + i) % 4
        still_undecided = undecided & blocked[direction]
        going[direction] = undecided ^ still_undecided
        undecided = still_undecided
    return going


def move_opposites(elves: int, going_up: int, going_down: int, step: int) -> int:
    """Return the elves after some move `step` bits up and others down, unless they clash."""
    up_targets, down_targets = going_up << step, going_down >> step
    arrived = up_targets ^ down_targets  # the tiles that exactly one elf proposes
    departed = ((up_targets & arrived) >> step) | ((down_targets & arrived) << step)
    return (elves ^ departed) | arrived


def play_round(grove: Grove, first: int) -> Grove:
    """Return the grove after one round in which the elves look in the direction `first` first."""
    going = proposals(grove, first)
    elves = move_opposites(grove.elves, going[NORTH], going[SOUTH], grove.width)
    elves = move_opposites(elves, going[WEST], going[EAST], 1)
    return Grove(elves, grove.width)


def rounds(rows: list[str]) -> Iterator[Grove]:
    """Yield the grove at the start, and after each round in which an elf moves."""
    yield lay_out(rows)
    for _ in range(MAX_ROUNDS // MARGIN):
        grove = lay_out(rows)
        for number in range(MARGIN):
            before, grove = grove, play_round(grove, number % 4)
            if grove == before:
                return
            yield grove
        rows = draw(grove)
    raise InputError(f"the elves still move after {MAX_ROUNDS:,} rounds")


@hookimpl
def part1(data: list[str]) -> int:
    grove = lay_out(data)
    for number in range(10):
        grove = play_round(grove, number % 4)
    return "".join(draw(grove)).count(".")


@hookimpl
def part2(data: list[str]) -> int:
    return sum(1 for _ in rounds(data))


@hookimpl
def visualize(data: list[str]) -> Iterator[Frame]:
    for number, grove in enumerate(rounds(data)):
        grid = Grid("\n".join(draw(grove)).replace(".", " "))
        yield Frame(grid, "limegreen", f"round {number}")
