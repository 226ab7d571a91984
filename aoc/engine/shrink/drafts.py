"""An input as paragraphs that remember the shape that they had before any cut."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from string import digits
from typing import NamedTuple, TypeVar

T = TypeVar("T")

SEPARATORS = " -> ", "; ", ", ", ",", "\t", " "  # the outermost first
LONG = 100  # characters; a line with more is a list in itself, not one record
COUNTER = re.compile(r"(\D+?)( *\d{1,9})")  # as in "Game 7"


class Block(NamedTuple):
    lines: tuple[str, ...]
    is_map: bool = False
    is_square: bool = False
    has_wall: bool = False
    markers: frozenset[str] = frozenset()  # a map's tiles that stand once, such as a start
    is_table: bool = False  # it has fields that are aligned with spaces
    separator: str | None = None  # if each line is a list; "" for one of characters
    first_number: int | None = None  # if the lines are counted
    is_padded: bool = False  # those numbers are all of one width

    def text(self) -> str:
        """Counted lines are counted anew, as a solver may go by either number or position."""
        if self.first_number is None:
            return "\n".join(self.lines)
        return "\n".join(map(self._counted, self.lines, count(self.first_number)))

    def _counted(self, line: str, number: int) -> str:
        if not (match := COUNTER.match(line)):
            return line
        old = match[2]
        new = str(number).rjust(len(old)) if self.is_padded else old.rstrip(digits) + str(number)
        return match[1] + new + line[match.end() :]


Draft = tuple[Block, ...]


class Pieces(NamedTuple):
    """One way to see a draft as a row of things, any of which can be left out."""

    total: int
    without: Callable[[set[int]], Draft]
    least: int = 1  # how many must stay


def read(text: str) -> Draft:
    return tuple(_block(tuple(paragraph.split("\n"))) for paragraph in text.split("\n\n"))


def write(draft: Draft) -> str:
    return "\n\n".join(block.text() for block in draft).rstrip("\n")


def omit(things: Sequence[T], indices: set[int]) -> tuple[T, ...]:
    return tuple(thing for index, thing in enumerate(things) if index not in indices)


def with_lines(draft: Draft, index: int, lines: Sequence[str]) -> Draft:
    return (*draft[:index], draft[index]._replace(lines=tuple(lines)), *draft[index + 1 :])


def _is_rectangle(lines: Sequence[str]) -> bool:
    return len(lines) > 1 and len(set(map(len, lines))) == 1


def fields(lines: Sequence[str]) -> list[range]:
    """The columns of each field of a rectangle, with the blank ones before it."""
    used = "".join("x" if "".join(column).strip() else " " for column in zip(*lines))
    return [range(*match.span()) for match in re.finditer(" *x+", used)]


def _map(rows: tuple[str, ...]) -> Block:
    once = frozenset(tile for tile, times in Counter("".join(rows)).items() if times == 1)
    return Block(
        rows,
        is_map=True,
        is_square=len(rows) == len(rows[0]),
        has_wall=all(row[0] == row[-1] == "#" for row in rows),
        markers=once if len(once) <= 2 else frozenset(),
    )


def _block(lines: tuple[str, ...]) -> Block:
    height, width = len(lines), max(map(len, lines))
    is_table = _is_rectangle(lines) and len(fields(lines)) > 1
    is_solid = _is_rectangle(lines) and not any(" " in line or "," in line for line in lines)
    # Many short lines of one length are a list of words. Few long ones are a stream.
    if is_solid and min(height, width) >= 5 and height < 8 * width and width < 8 * height:
        return _map(lines)
    separator = None
    if height == 1 or sum(map(len, lines)) > 2 * LONG * height:
        common = (s for s in SEPARATORS if lines[0].count(s) >= max(2, len(lines[0]) / 50))
        separator = next(common, "" if width > LONG else None)
    block = Block(lines, is_table=is_table, separator=separator)
    numbers = [match[2] for line in lines if (match := COUNTER.match(line))]
    for first in 0, 1:
        if height > 1 and list(map(int, numbers)) == list(range(first, first + height)):
            return block._replace(first_number=first, is_padded=len(set(map(len, numbers))) == 1)
    return block
