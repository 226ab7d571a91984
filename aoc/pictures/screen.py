"""Draw a frame as styled text that fits in the terminal."""

from collections import Counter
from itertools import chain, groupby, pairwise, zip_longest
from operator import itemgetter

from rich.color import Color
from rich.style import Style
from rich.text import Text

from aoc.common.frame import Cell
from aoc.pictures.animation import BACKGROUND, BLANK, Snapshot, glyph, rgb


def plain(snapshot: Snapshot) -> str:
    """Return the frame as plain text, at full size."""
    glyphs = {}
    for cell in set(chain.from_iterable(snapshot.rows)):
        rgb(cell[1])  # raises for an unknown colour, as it would in a terminal
        glyphs[cell] = glyph(cell[0])
    return "\n".join("".join([glyphs[cell] for cell in row]) for row in snapshot.rows)


def draw(snapshot: Snapshot, room: tuple[int, int], in_colour: bool) -> Text:
    """Return the frame as text that fits in `room`, which is a width and a height.

    A frame that is too large is scaled down. In colour, each character then shows two pixels.
    """
    rows = snapshot.rows
    width, height = len(rows[0]), len(rows)
    if width <= room[0] and height <= room[1]:
        return _characters(rows)
    scale = max(width / room[0], height / (2 * room[1]), 1)
    width, height = max(1, round(width / scale)), max(1, round(height / scale))
    if in_colour:
        return _pixels(_shrink(rows, width, height))
    return _characters(_shrink(rows, width, (height + 1) // 2))


def _shrink(rows: list[list[Cell]], width: int, height: int) -> list[list[Cell]]:
    """Scale down by picking one cell from each block, favouring rare colours to keep thin lines."""
    totals: Counter[str] = Counter()
    for (char, colour), number in Counter(chain.from_iterable(rows)).items():
        totals[colour] += number * (char != " ")

    def pick(block: Counter[Cell]) -> Cell:
        visible = [cell for cell, _ in block.most_common() if cell[0] != " "]
        weights: dict[str, float] = {}
        for cell in visible:
            weights[cell[1]] = weights.get(cell[1], 0) + block[cell] / totals[cell[1]] ** 0.5
        return max(visible, key=lambda cell: weights[cell[1]], default=BLANK)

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
    """Draw two rows on each line, as the two colours of a half-block character."""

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
