"""Reading the block letters that some puzzles draw.

The 6-pixel font is advent-of-code-ocr's. Its reader skips every fifth column and needs the picture
aligned, so only its alphabet is used: here every lit pixel must belong to a known letter.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product, zip_longest

from advent_of_code_ocr.characters import ALPHABET_6

DARK = " ._0·░⬛"
MAX_CELLS = 10**6
MAX_KINDS = 4  # of cell: two for the pixels, and padding
HEIGHTS = 6, 10

# The library leaves out the fifth column of Y, the one letter that touches the next.
WIDE_Y = "#...#\n#...#\n.#.#.\n..#..\n..#..\n..#.."

TALL_LETTERS = "ABCEFGHJKLNPRXZ"
TALL_FONT = """\
..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######
.#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.
#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..
###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...
#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....
#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....
#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....
#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######
"""  # noqa: E501

Cell = tuple[str, str]  # a character and its colours
Columns = list[tuple[bool, ...]]
BLANK = " ", ""


def _columns(rows: Columns) -> Columns:
    """The pixels, column by column, with dark margins cut off."""
    return _trim(list(zip_longest(*_trim(rows), fillvalue=False)))


def _trim(lines: Columns) -> Columns:
    lit = [i for i, line in enumerate(lines) if any(line)]
    return lines[lit[0] : lit[-1] + 1] if lit else []


def _glyphs() -> list[tuple[Columns, str]]:
    tall = zip(*(row.split() for row in TALL_FONT.splitlines()))
    font = {WIDE_Y: "Y", **ALPHABET_6, **dict(zip(map("\n".join, tall), TALL_LETTERS))}
    return [
        (_columns([tuple(pixel == "#" for pixel in row) for row in picture.split()]), letter)
        for picture, letter in font.items()
    ]


GLYPHS = _glyphs()


def read_letters(picture: str) -> str | None:
    """The letters, or None if any part of the picture is not one.

    Which cells are lit and how large a pixel is are not known, so each choice is tried.
    """
    if len(picture) > MAX_CELLS:
        return None
    rows = _cells(picture)
    readings = (
        _read(columns)
        for cells in (rows, [row[::2] for row in rows], [row[1::2] for row in rows])
        if cells is rows or _count_marks(cells) == _count_marks(rows)  # only spaces were dropped
        for lit in _choices_of_lit(cells)
        for columns in _scales(_columns([tuple(cell in lit for cell in row) for row in cells]))
    )
    return next(filter(None, readings), None)


def without_colours(picture: str) -> str:
    """The picture as it can be shown: one drawn in colours is redrawn in # and dots."""
    if "\x1b" not in picture:
        return picture
    rows = _cells(picture)
    kinds = Counter(cell for row in rows for cell in row)
    dark = {BLANK, *(cell for cell, _ in kinds.most_common(1))}
    return "\n".join("".join("." if cell in dark else "#" for cell in row) for row in rows)


def _cells(picture: str) -> list[list[Cell]]:
    picture = re.sub("[\ufe0e\ufe0f]", "", picture)  # these follow an emoji, and take no room
    if "\x1b" not in picture:
        return [[(char, "") for char in line] for line in picture.split("\n")]
    from rich.text import Text

    rows = []
    for line in Text.from_ansi(picture).split("\n"):
        colours = [""] * len(line)
        for start, end, style in line.spans:
            colours[start:end] = [re.sub(r" ?(on )?default", "", str(style)).strip()] * (
                end - start
            )
        rows.append(list(zip(line.plain, colours)))
    return rows


def _count_marks(rows: list[list[Cell]]) -> int:
    return sum(len(row) - row.count(BLANK) for row in rows)


def _choices_of_lit(rows: list[list[Cell]]) -> Iterator[set[Cell]]:
    """All but the usual dark characters, or all but one kind of cell, with or without spaces."""
    kinds = {cell for row in rows for cell in row}
    yield {cell for cell in kinds if cell[0] not in DARK}
    if len(kinds) <= MAX_KINDS:
        for dark in sorted(kinds):
            yield kinds - {dark}
            yield kinds - {dark, BLANK}


def _scales(columns: Columns) -> Iterator[Columns]:
    """The picture at one cell a pixel, for each size of pixel that it can have been drawn in."""
    for height, across in product(HEIGHTS if columns else (), range(1, 5)):
        down, rest = divmod(len(columns[0]), height)
        if down and not rest:
            small = [column[::down] for column in columns[::across]]
            large = [tuple(p for p in column for _ in range(down)) for column in small]
            # After a pixel's first column come copies of it, or a gap.
            if all(
                c == large[x // across] or (x % across and not any(c))
                for x, c in enumerate(columns)
            ):
                yield small


def _read(columns: Columns) -> str | None:
    letters, x = "", 0
    while x < len(columns):
        if not any(columns[x]):
            x += 1
            continue
        for glyph, letter in GLYPHS:
            end = x + len(glyph)
            ends_there = end >= len(columns) or not any(columns[end]) or letter == "Y"
            if columns[x:end] == glyph and ends_there:
                letters, x = letters + letter, end
                break
        else:
            return None
    return letters or None
