"""Space Police.

Technique: simulation, hash table.

The program steers a painting robot. We tell it the colour under the robot, and it answers with a
colour to paint and a way to turn. The hull has no edges, so it is a dict that holds only the panels
that have been painted, and its size is part 1's answer. Part 2 starts on a white panel, and the
white panels then spell letters, which the framework reads.
"""

from aoc import InputError, hookimpl
from aoc.common import DIRECTIONS, Point, SparseGrid

from .intcode import Machine, Program, read_program

BLACK, WHITE = COLOURS = ".", "#"
MAX_MOVES = 100_000  # a real robot makes about a tenth of that
MAX_SIDE = 1000


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def paint(program: Program, first_panel: str) -> SparseGrid:
    """Return the panels that are painted at least once, with their final colours."""
    brain, hull = Machine(program), SparseGrid(background=BLACK)
    robot, heading, panel = Point(0, 0), DIRECTIONS["^"], first_panel
    for _ in range(MAX_MOVES):
        orders = brain.run(COLOURS.index(panel))
        if hull and brain.halted and not orders:
            return hull
        if len(orders) != 2 or not set(orders) <= {0, 1}:
            raise InputError("the program must answer a panel with a colour and a turn, 0 or 1")
        colour, turn = orders
        hull[robot] = COLOURS[colour]
        heading = heading.turn_right() if turn else heading.turn_left()
        robot += heading
        panel = hull[robot]
    raise InputError(f"the robot is still painting after {MAX_MOVES} moves")


@hookimpl
def part1(data: Program) -> int:
    return len(paint(data, BLACK))


@hookimpl
def part2(data: Program) -> str:
    letters = SparseGrid(dict.fromkeys(paint(data, WHITE).find_all(WHITE), WHITE))
    if not letters or max(map(len, letters.bounds())) > MAX_SIDE:
        raise InputError(f"the robot must paint a picture, at most {MAX_SIDE} panels across")
    return str(letters)
