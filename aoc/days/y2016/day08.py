"""Two-Factor Authentication: keep the lit pixels as a set, and move them as each line says.

Part 2 returns the screen as it looks; the framework reads the letters. The parameters `width` and
`height` are short for `screen_width` and `screen_height`.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, records

from ..aliases import either

Pixels = set[tuple[int, int]]

WIDTH, HEIGHT = 50, 6


class Card(NamedTuple):
    width: int
    height: int
    operations: list[tuple[str, int, int]]


@hookimpl
def parse(
    text: str,
    screen_width: int = WIDTH,
    screen_height: int = HEIGHT,
    width: int = WIDTH,
    height: int = HEIGHT,
) -> Card:
    width = either(WIDTH, width=width, screen_width=screen_width)
    height = either(HEIGHT, height=height, screen_height=screen_height)
    form = r"(rect(?= \d+x)|rotate row y=(?=\d+ )|rotate column x=(?=\d+ )) ?(\d+)(?:x| by )(\d+)"
    operations = [(action, int(a), int(b)) for action, a, b in records(form, text)]
    for number, (action, a, b) in enumerate(operations, 1):
        if action == "rect":
            fits = a <= width and b <= height
        else:
            fits = a < (height if "row" in action else width)
        if not fits:
            raise InputError(f"line {number} reaches outside the {width}x{height} screen")
    return Card(width, height, operations)


def swipe(card: Card) -> Iterator[Pixels]:
    """The lit pixels after each operation."""
    lit: Pixels = set()
    for action, a, b in card.operations:
        if action == "rect":
            lit = lit.union(product(range(a), range(b)))
        elif "row" in action:
            lit = {((x + b) % card.width if y == a else x, y) for x, y in lit}
        else:
            lit = {(x, (y + b) % card.height if x == a else y) for x, y in lit}
        yield lit


@hookimpl
def part1(data: Card) -> int:
    *_, lit = swipe(data)
    return len(lit)


@hookimpl
def part2(data: Card) -> str:
    *_, lit = swipe(data)
    columns, rows = range(data.width), range(data.height)
    return "\n".join("".join("#" if (x, y) in lit else "." for x in columns) for y in rows)


@hookimpl
def visualize(data: Card) -> Iterator[Frame]:
    screen = Grid.filled(data.width, data.height)
    for number, lit in enumerate(swipe(data), 1):
        yield Frame(screen, caption=f"line {number}: {len(lit)} lit").paint(lit, "lime", "█")
