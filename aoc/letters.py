"""Reading the block letters that some puzzles draw.

The 6-pixel font is advent-of-code-ocr's. Its reader skips every fifth column and needs the picture
aligned, so only its alphabet is used: here every lit pixel must belong to a known letter.
"""

from itertools import zip_longest

from advent_of_code_ocr.characters import ALPHABET_6

DARK = " ._0·░⬛"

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

Columns = list[tuple[bool, ...]]


def _columns(picture: str) -> Columns:
    """The picture's pixels, column by column, with dark margins cut off."""
    rows = [tuple(pixel not in DARK for pixel in line) for line in picture.split("\n")]
    return _trim(list(zip_longest(*_trim(rows), fillvalue=False)))


def _trim(lines: Columns) -> Columns:
    lit = [i for i, line in enumerate(lines) if any(line)]
    return lines[lit[0] : lit[-1] + 1] if lit else []


def _glyphs() -> list[tuple[Columns, str]]:
    tall = zip(*(row.split() for row in TALL_FONT.splitlines()))
    font = {WIDE_Y: "Y", **ALPHABET_6, **dict(zip(map("\n".join, tall), TALL_LETTERS))}
    return [(_columns(picture), letter) for picture, letter in font.items()]


GLYPHS = _glyphs()


def read_letters(picture: str) -> str | None:
    """The letters, or None if any part of the picture is not one."""
    columns, letters, x = _columns(picture), "", 0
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
