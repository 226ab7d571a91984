"""A still as styled text that fits a terminal."""

from collections import Counter
from itertools import chain, groupby, pairwise, zip_longest
from operator import itemgetter

from rich.color import Color
from rich.style import Style
from rich.text import Text

from aoc.common.frame import Cell
from aoc.pictures.film import BACKGROUND, BLANK, Still, glyph, rgb


def plain(still: Still) -> str:
    """Every cell's character, for a pipe."""
    glyphs = {}
    for cell in set(chain.from_iterable(still.rows)):
        rgb(cell[1])  # a wrong colour is reported wherever the picture goes
        glyphs[cell] = glyph(cell[0])
    return "\n".join("".join([glyphs[cell] for cell in row]) for row in still.rows)


def draw(still: Still, room: tuple[int, int], in_colour: bool) -> Text:
    """Cell for cell if the room allows. Else shrunk: in colour, to two pixels a character."""
    rows = still.rows
    width, height = len(rows[0]), len(rows)
    if width <= room[0] and height <= room[1]:
        return _characters(rows)
    scale = max(width / room[0], height / (2 * room[1]), 1)
    width, height = max(1, round(width / scale)), max(1, round(height / scale))
    if in_colour:
        return _pixels(_shrink(rows, width, height))
    return _characters(_shrink(rows, width, (height + 1) // 2))


def _shrink(rows: list[list[Cell]], width: int, height: int) -> list[list[Cell]]:
    """One cell for each block. Rare colours weigh more, so that thin lines and small areas stay."""
    totals: Counter[str] = Counter()
    for (char, colour), number in Counter(chain.from_iterable(rows)).items():
        totals[colour] += number * (char != " ")

    def pick(block: Counter[Cell]) -> Cell:
        inked = [cell for cell, _ in block.most_common() if cell[0] != " "]
        weights: dict[str, float] = {}
        for cell in inked:
            weights[cell[1]] = weights.get(cell[1], 0) + block[cell] / totals[cell[1]] ** 0.5
        return max(inked, key=lambda cell: weights[cell[1]], default=BLANK)

    tops = [i * len(rows) // height for i in range(height + 1)]
    lefts = [i * len(rows[0]) // width for i in range(width + 1)]
    return [
        [
            pick(Counter(chain.from_iterable(row[left:right] for row in rows[top:bottom])))
            for left, right in pairwise(lefts)
        ]
        for top, bottom in pairwise(tops)
    ]


def _characters(rows: list[list[Cell]]) -> Text:
    return _join(
        [[(glyph(char), Style(color=Color.from_rgb(*rgb(c)))) for char, c in row] for row in rows]
    )


def _pixels(rows: list[list[Cell]]) -> Text:
    def colour(cell: Cell) -> Color:
        return Color.from_rgb(*(BACKGROUND if cell[0] == " " else rgb(cell[1])))

    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[BLANK] * len(rows[0]))
    return _join(
        [
            [("▀", Style(color=colour(a), bgcolor=colour(b))) for a, b in zip(upper, lower)]
            for upper, lower in pairs
        ]
    )


def _join(rows: list[list[tuple[str, Style]]]) -> Text:
    lines = (
        Text.assemble(
            *(
                ("".join(char for char, _ in run), style)
                for style, run in groupby(row, itemgetter(1))
            )
        )
        for row in rows
    )
    return Text("\n", no_wrap=True, overflow="crop").join(lines)
