"""Split an input into paragraphs, and recognise each as a grid, a table or a list.

A paragraph remembers what it was in the whole input, so a grid is still cut as a grid when only a
few of its rows are left.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from string import digits
from typing import NamedTuple, TypeVar

T = TypeVar("T")

SEPARATORS = " -> ", "; ", ", ", ",", "\t", " "  # the outermost first
LONG_LINE = 100  # characters; a longer line is a list of records, and not one record
NUMBERED_LINE = re.compile(r"(\D+?)( *\d{1,9})")  # as in "Game 7"


class Paragraph(NamedTuple):
    lines: tuple[str, ...]
    is_grid: bool = False
    is_square: bool = False
    has_wall: bool = False
    markers: frozenset[str] = frozenset()  # the tiles that a grid has only once, such as a start
    is_table: bool = False  # it has fields that are aligned with spaces
    separator: str | None = None  # set if each line is a list; "" for a list of characters
    first_number: int | None = None  # set if the lines are numbered
    is_padded: bool = False  # the lines' numbers all have the same width

    def text(self) -> str:
        """Return the text, with numbered lines renumbered.

        One solver reads a line's number and another counts the lines, so the two must agree.
        """
        if self.first_number is None:
            return "\n".join(self.lines)
        return "\n".join(map(self._renumber, self.lines, count(self.first_number)))

    def _renumber(self, line: str, number: int) -> str:
        if not (match := NUMBERED_LINE.match(line)):
            return line
        old = match[2]
        new = str(number).rjust(len(old)) if self.is_padded else old.rstrip(digits) + str(number)
        return match[1] + new + line[match.end() :]


Layout = tuple[Paragraph, ...]


class Pieces(NamedTuple):
    """A layout seen as a row of pieces, such as its lines, of which any can be removed."""

    total: int
    without: Callable[[set[int]], Layout]  # takes the indices of the pieces to remove
    least: int = 1  # how many must stay


def read_layout(text: str, may_have_grid: bool = True) -> Layout:
    """Read a text's paragraphs.

    A few lines from a list can look like a grid by chance, which `may_have_grid` rules out.
    """
    paragraphs = (tuple(lines.split("\n")) for lines in text.split("\n\n"))
    return tuple(
        _grid(lines) if may_have_grid and _is_grid(lines) else _paragraph(lines)
        for lines in paragraphs
    )


def has_grid(layout: Layout) -> bool:
    return any(paragraph.is_grid for paragraph in layout)


def write_layout(layout: Layout) -> str:
    return "\n\n".join(paragraph.text() for paragraph in layout).rstrip("\n")


def omit(things: Sequence[T], indices: set[int]) -> tuple[T, ...]:
    return tuple(thing for index, thing in enumerate(things) if index not in indices)


def with_lines(layout: Layout, index: int, lines: Sequence[str]) -> Layout:
    """Return the layout with new lines in one of its paragraphs."""
    return (*layout[:index], layout[index]._replace(lines=tuple(lines)), *layout[index + 1 :])


def line_form(line: str, word: re.Pattern[str]) -> str:
    """Return a line with its words and numbers blanked out, and its lists cut to one item."""
    blanked = re.sub(" +", " ", word.sub("a", line)).strip()
    return re.sub(r"(.{1,6}?)\1+", r"\1", blanked)


def is_rectangle(lines: Sequence[str]) -> bool:
    return len(lines) > 1 and len(set(map(len, lines))) == 1


def table_fields(lines: Sequence[str]) -> list[range]:
    """Return the columns of each field of a table, including the blank columns before it."""
    used = "".join("x" if "".join(column).strip() else " " for column in zip(*lines))
    return [range(*match.span()) for match in re.finditer(" *x+", used)]


def _paragraph(lines: tuple[str, ...]) -> Paragraph:
    is_table = is_rectangle(lines) and len(table_fields(lines)) > 1
    paragraph = Paragraph(lines, is_table=is_table, separator=_separator(lines))
    numbers = [match[2] for line in lines if (match := NUMBERED_LINE.match(line))]
    for first in 0, 1:
        if len(lines) > 1 and list(map(int, numbers)) == list(range(first, first + len(lines))):
            is_padded = len(set(map(len, numbers))) == 1
            return paragraph._replace(first_number=first, is_padded=is_padded)
    return paragraph


def _is_grid(lines: Sequence[str]) -> bool:
    """Tell a grid from many short words of one length, and from a few very long lines."""
    if not is_rectangle(lines) or any(" " in line or "," in line for line in lines):
        return False
    height, width = len(lines), len(lines[0])
    return min(height, width) >= 5 and height < 8 * width and width < 8 * height


def _grid(rows: tuple[str, ...]) -> Paragraph:
    single = frozenset(tile for tile, times in Counter("".join(rows)).items() if times == 1)
    return Paragraph(
        rows,
        is_grid=True,
        is_square=len(rows) == len(rows[0]),
        has_wall=all(row[0] == row[-1] == "#" for row in rows),
        markers=single if len(single) <= 2 else frozenset(),
    )


def _separator(lines: Sequence[str]) -> str | None:
    """Return what separates the items, if the paragraph is one line or has very long lines."""
    if len(lines) > 1 and sum(map(len, lines)) <= 2 * LONG_LINE * len(lines):
        return None
    for separator in SEPARATORS:
        if lines[0].count(separator) >= max(2, len(lines[0]) / 50):
            return separator
    return "" if max(map(len, lines)) > LONG_LINE else None
