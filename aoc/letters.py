"""Read the block letters that some puzzles draw as their answer.

The 6-pixel font comes from advent-of-code-ocr. That library's reader ignores every fifth column and
needs an aligned picture, so it is not used. Here, every lit pixel must belong to a known letter.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import product, zip_longest

from advent_of_code_ocr.characters import ALPHABET_6

DARK = " ._0·░⬛"
MAX_CELLS = 10**6
MAX_KINDS = 4  # different cells in one picture: lit, dark, and padding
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
    """Return the pixels column by column, without the dark margins."""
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
    """Return the letters in the picture, or None if any part of it is not a letter.

    We do not know which characters are lit, or how large a pixel is, so every choice is tried.
    """
    if len(picture) > MAX_CELLS:
        return None
    readings = (
        _read(columns)
        for cells in _layouts(picture)
        for lit in _choices_of_lit(cells)
        for columns in _scales(_columns([tuple(cell in lit for cell in row) for row in cells]))
    )
    return next(filter(None, readings), None)


def _layouts(picture: str) -> Iterator[list[list[Cell]]]:
    """Yield the picture's cells as they are, and then corrected for spacing or wide symbols."""
    rows = _cells(picture)
    yield rows
    for start in 0, 1:
        halved = [row[start::2] for row in rows]
        if _count_non_blank(halved) == _count_non_blank(rows):  # the pixels have spaces between
            yield halved
    if (widened := re.sub("([^\x00-\x7f])(\ufe0f?)", _double_if_wide, picture)) != picture:
        yield _cells(widened)


def _double_if_wide(match: re.Match[str]) -> str:
    """Return a symbol twice if it takes two columns in a terminal, and otherwise once."""
    symbol, emoji_selector = match.groups()
    is_wide = emoji_selector or unicodedata.east_asian_width(symbol) in ("W", "F")
    return symbol * 2 if is_wide else symbol


def without_colours(picture: str) -> str:
    """Return the picture without escape codes. If it has any, it is redrawn with # and dots."""
    if "\x1b" not in picture:
        return picture
    rows = _cells(picture)
    kinds = Counter(cell for row in rows for cell in row)
    dark = {BLANK, *(cell for cell, _ in kinds.most_common(1))}
    return "\n".join("".join("." if cell in dark else "#" for cell in row) for row in rows)


def _cells(picture: str) -> list[list[Cell]]:
    picture = re.sub("[\ufe0e\ufe0f]", "", picture)  # variation selectors, which take no room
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


def _count_non_blank(rows: list[list[Cell]]) -> int:
    return sum(len(row) - row.count(BLANK) for row in rows)


def _choices_of_lit(rows: list[list[Cell]]) -> Iterator[set[Cell]]:
    """Yield each set of cells that could be the lit ones, the most likely set first."""
    kinds = {cell for row in rows for cell in row}
    yield {cell for cell in kinds if cell[0] not in DARK}
    if len(kinds) <= MAX_KINDS:
        for dark in sorted(kinds):
            yield kinds - {dark}
            yield kinds - {dark, BLANK}


def _scales(columns: Columns) -> Iterator[Columns]:
    """Yield the picture scaled down to one cell per pixel, for each size of pixel that fits it."""
    for height, across in product(HEIGHTS if columns else (), range(1, 5)):
        down, rest = divmod(len(columns[0]), height)
        if down and not rest:
            small = [column[::down] for column in columns[::across]]
            large = [tuple(p for p in column for _ in range(down)) for column in small]
            # A pixel's other columns must be copies of its first one, or be dark.
            if all(
                c == large[x // across] or (x % across and not any(c))
                for x, c in enumerate(columns)
            ):
                yield small


def _read(columns: Columns) -> str | None:
    """Return the letters that these columns spell, or None if a shape is not in the font."""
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
