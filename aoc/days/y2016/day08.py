"""Two-Factor Authentication.

Technique: simulation, sets, modular arithmetic.

Instructions light rectangles on a small screen, and rotate its rows and columns. We keep the lit
pixels as a set of coordinates, so a rotation only adds to one coordinate of some pixels, modulo the
size of the screen. Building a new set each time means that no pixel is overwritten before it has
moved.

Part 2 returns the screen as it looks, and the framework reads the letters. The parameters `width`
and `height` are short for `screen_width` and `screen_height`.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import Frame, Grid, records

from ..aliases import either

Operation = tuple[str, int, int]  # rect, width and height; or a rotation, its line and its amount
Pixels = set[tuple[int, int]]

WIDTH, HEIGHT = 50, 6


class Card(NamedTuple):
    width: int
    height: int
    operations: list[Operation]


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
    form = r"(rect) (\d+)x(\d+)|rotate (row y|column x)=(\d+) by (\d+)"
    operations = []
    for groups in records(form, text):
        action, a, b = filter(None, groups)  # Only one alternative's groups have matched.
        operations.append((action, int(a), int(b)))
    card = Card(width, height, operations)
    check_fits(card)
    return card


def check_fits(card: Card) -> None:
    """Refuse an operation that reaches outside the screen."""
    width, height, operations = card
    for number, (action, a, b) in enumerate(operations, 1):
        if action == "rect":
            fits = a <= width and b <= height
        else:
            fits = a < (height if action == "row y" else width)
        if not fits:
            raise InputError(f"line {number} reaches outside the {width}x{height} screen")


def swipe(card: Card) -> Iterator[Pixels]:
    """Yield the lit pixels after each operation."""
    lit: Pixels = set()
    for action, a, b in card.operations:
        if action == "rect":
            lit = lit.union(product(range(a), range(b)))
        elif action == "row y":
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
