"""Bathroom Security.

Technique: grid traversal.

Each line moves a finger over a keypad, and the key where it ends is the next one of the code. We
draw the keypad as a small grid, and let a move count only if it lands on a key. The same code then
serves for a keypad of any shape.
"""

from aoc import hookimpl
from aoc.common import Grid, lines

SQUARE = "123\n456\n789"
DIAMOND = "..1..\n.234.\n56789\n.ABC.\n..D.."


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[UDLR]+", text)


def code(instructions: list[str], keypad: Grid) -> str:
    """Return the keys that are pressed, starting from the 5."""
    steps = {move: keypad.direction(move) for move in "UDLR"}
    finger, pressed = keypad.find("5"), ""
    for moves in instructions:
        for move in moves:
            if keypad[finger + steps[move]].isalnum():
                finger += steps[move]
        pressed += keypad[finger]
    return pressed


@hookimpl
def part1(data: list[str]) -> str:
    return code(data, Grid(SQUARE))


@hookimpl
def part2(data: list[str]) -> str:
    return code(data, Grid(DIAMOND))
