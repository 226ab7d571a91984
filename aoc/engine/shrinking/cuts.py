"""The ways to cut a draft, in three grades of how much they can change its look.

Each is a function from a draft to its Pieces, or to None where it does not apply.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial

from aoc.engine.shrinking import names
from aoc.engine.shrinking.drafts import (
    SEPARATORS,
    Draft,
    Pieces,
    fields,
    is_rectangle,
    omit,
    with_lines,
)

Cut = Callable[[Draft], Pieces | None]

SIDE = 3  # the least of a map


class Grade(IntEnum):
    RECORDS = 1  # whole records go, and those that stay are as they were
    PARTS = 2  # records lose items, or refer to other records
    ANYTHING = 3  # any characters go


def cuts(draft: Draft, grade: Grade, most: int) -> Iterator[Cut]:
    """Paragraphs, or lines, are cut one by one only if there are no more than `most`.

    Only the last cuts of a grade change which paragraphs and lines there are, so the indices
    that the others hold stay true.
    """
    blocks = range(len(draft)) if len(draft) <= most else ()
    largest_first = sorted(blocks, key=lambda b: -sum(map(len, draft[b].lines)))
    for b in largest_first:
        yield from _block_cuts(draft, b, grade, most)
    if grade == Grade.RECORDS:
        yield _paragraphs
    elif grade == Grade.PARTS:
        yield from names.CUTS


def _block_cuts(draft: Draft, b: int, grade: Grade, most: int) -> Iterator[Cut]:
    block = draft[b]
    each_line = range(len(block.lines)) if len(block.lines) <= most else ()
    if grade == Grade.ANYTHING:
        yield from (partial(_characters, b, n) for n in each_line if not block.is_map)
        yield from (partial(_columns, b), partial(_lines, b))
    elif block.is_square:
        if grade == Grade.RECORDS:
            turns = range(min(len(block.lines), most // 4))
            yield from (partial(_crosses, b, turn, way) for turn in turns for way in (1, -1))
    elif block.is_map:
        if grade == Grade.RECORDS:
            yield from (partial(_inner_rows, b), partial(_inner_columns, b))
    elif grade == Grade.RECORDS:
        if block.separator is not None and block.is_table:
            yield partial(_fields, b)
        elif block.separator is not None and len(block.lines) <= 4:
            yield from (partial(_items, b, n, block.separator) for n in each_line)
        yield partial(_lines, b)
    elif block.is_table:
        yield partial(_fields, b)
    else:
        for n in each_line:
            yield from (partial(_groups, b, n, depth) for depth in range(8))
            yield from (partial(_items, b, n, separator) for separator in SEPARATORS)
            yield partial(_words, b, n)
            if block.separator == "":
                yield partial(_characters, b, n)


def _paragraphs(draft: Draft) -> Pieces:
    return Pieces(len(draft), partial(omit, draft))


def _lines(b: int, draft: Draft) -> Pieces:
    lines = draft[b].lines
    return Pieces(len(lines), lambda gone: with_lines(draft, b, omit(lines, gone)))


def _in_line(draft: Draft, b: int, n: int, total: int, cut: Callable[[set[int]], str]) -> Pieces:
    lines = draft[b].lines
    return Pieces(
        total, lambda gone: with_lines(draft, b, (*lines[:n], cut(gone), *lines[n + 1 :]))
    )


def _items(b: int, n: int, separator: str, draft: Draft) -> Pieces:
    line = draft[b].lines[n]
    items = line.split(separator) if separator else list(line)
    return _in_line(draft, b, n, len(items), lambda gone: separator.join(omit(items, gone)))


def _characters(b: int, n: int, draft: Draft) -> Pieces:
    return _items(b, n, "", draft)


def _words(b: int, n: int, draft: Draft) -> Pieces:
    """Each with the signs before it, so that a list can lose its last item and keep its end."""
    words = re.findall(r"\W*\w+|\W+", draft[b].lines[n])
    return _in_line(draft, b, n, len(words), lambda gone: "".join(omit(words, gone)))


def _groups(b: int, n: int, depth: int, draft: Draft) -> Pieces:
    """What is between the brackets that are nested this deep."""
    line = draft[b].lines[n]
    opened: list[int] = []
    insides = []
    for bracket in re.finditer(r"([(\[{])|[)\]}]", line):
        if bracket[1]:
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            if len(opened) == depth and start < bracket.start():
                insides.append(range(start, bracket.start()))

    def cut(gone: set[int]) -> str:
        return "".join(omit(line, {index for group in gone for index in insides[group]}))

    return _in_line(draft, b, n, len(insides), cut)._replace(least=0)


def _crop(draft: Draft, b: int, rows: set[int], columns: set[int]) -> Draft:
    return with_lines(draft, b, ["".join(omit(row, columns)) for row in omit(draft[b].lines, rows)])


def _columns(b: int, draft: Draft) -> Pieces | None:
    lines = draft[b].lines
    return Pieces(len(lines[0]), partial(_crop, draft, b, set())) if is_rectangle(lines) else None


def _fields(b: int, draft: Draft) -> Pieces:
    found = fields(draft[b].lines)

    def without(gone: set[int]) -> Draft:
        columns = {column for index in gone for column in found[index]}
        if 0 in gone:  # the new first field needs no gap before it
            first = omit(found, gone)[0]
            blank = (c for c in first if all(line[c : c + 1] == " " for line in draft[b].lines))
            columns.update(blank)
        return _crop(draft, b, set(), columns)

    return Pieces(len(found), without)


def _free(rows: Sequence[str]) -> list[int]:
    """The rows of a map that are no wall around it, and hold no marker such as a start."""
    counts = Counter("".join(rows))
    markers = {tile for tile, count in counts.items() if count == 1}
    markers = markers if len(markers) <= 2 and markers <= set("SE^@") else set()
    walls = {0, len(rows) - 1} if all(r[0] == r[-1] == "#" for r in rows[2:-2] or "?") else set()
    return [n for n, row in enumerate(rows) if n not in walls and not markers.intersection(row)]


def _free_columns(rows: Sequence[str]) -> list[int]:
    return _free(["".join(column) for column in zip(*rows)])


def _inner_rows(b: int, draft: Draft) -> Pieces:
    rows = _free(draft[b].lines)
    least = SIDE - len(draft[b].lines) + len(rows)
    return Pieces(len(rows), lambda gone: _crop(draft, b, {rows[i] for i in gone}, set()), least)


def _inner_columns(b: int, draft: Draft) -> Pieces:
    columns = _free_columns(draft[b].lines)
    least = SIDE - len(draft[b].lines[0]) + len(columns)
    return Pieces(
        len(columns), lambda gone: _crop(draft, b, set(), {columns[i] for i in gone}), least
    )


def _crosses(b: int, turn: int, way: int, draft: Draft) -> Pieces:
    """A row with a column, so that a square stays one. `turn` and `way` choose the pairs."""
    rows, columns = _free(draft[b].lines), _free_columns(draft[b].lines)[::way]
    pairs = list(zip(rows, columns[turn:] + columns[:turn]))

    def without(gone: set[int]) -> Draft:
        return _crop(draft, b, {pairs[i][0] for i in gone}, {pairs[i][1] for i in gone})

    return Pieces(len(pairs), without, SIDE - len(draft[b].lines) + len(pairs))
