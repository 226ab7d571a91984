"""The ways to cut a draft, in two grades of how much they can change its look.

Each is a function from a draft to its Pieces, or to None where it does not apply.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from aoc.engine.shrink import names
from aoc.engine.shrink.drafts import (
    SEPARATORS,
    Block,
    Draft,
    Pieces,
    fields,
    omit,
    with_lines,
)

Cut = Callable[[Draft], Pieces | None]

SIDE = 3  # the least of a map
DEEPEST = 8  # brackets


def record_cuts(draft: Draft, most: int) -> Iterator[Cut]:
    """Whole records go, and those that stay are as they were."""
    for b, block in _blocks(draft, most):
        if block.is_square:
            turns = range(min(len(block.lines), most // 4))
            yield from (partial(_crosses, b, turn, way) for turn in turns for way in (1, -1))
        elif block.is_map:
            yield from (partial(_rows, b), partial(_columns, b))
        else:
            if block.separator is not None and block.is_table:
                yield partial(_fields, b)
            elif block.separator is not None and len(block.lines) <= 4:
                cut = partial(_items, block.separator) if block.separator else _pairs
                yield from (partial(cut, b, n) for n in range(len(block.lines)))
            yield partial(_lines, b)
    yield _paragraphs


def part_cuts(draft: Draft, most: int) -> Iterator[Cut]:
    """Records lose items or refer to other records, and a square map need not stay one."""
    for b, block in _blocks(draft, most):
        if block.is_map:
            yield from (partial(_rows, b), partial(_columns, b))
        elif block.is_table:
            yield partial(_fields, b)
        elif len(block.lines) <= most:
            for n in range(len(block.lines)):
                yield from (partial(_groups, b, n, depth) for depth in range(DEEPEST))
                yield from (partial(_items, separator, b, n) for separator in SEPARATORS)
                yield partial(_words, b, n)
                if block.separator == "":
                    yield partial(_items, "", b, n)
    yield from names.CUTS


def _blocks(draft: Draft, most: int) -> list[tuple[int, Block]]:
    """The largest first, and none if there are more than `most`.

    The cuts that take out lines or paragraphs come last, so that the others' indices stay true.
    """
    blocks = list(enumerate(draft)) if len(draft) <= most else []
    return sorted(blocks, key=lambda item: -len(item[1].text()))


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


def _items(separator: str, b: int, n: int, draft: Draft) -> Pieces:
    line = draft[b].lines[n]
    body = line.lstrip()
    indent, items = line.removesuffix(body), body.split(separator) if separator else list(body)
    return _in_line(
        draft, b, n, len(items), lambda gone: indent + separator.join(omit(items, gone))
    )


def _pairs(b: int, n: int, draft: Draft) -> Pieces:
    """Characters often take turns in what they mean, so each keeps its odd or even place."""
    line = draft[b].lines[n]
    pairs = re.findall("..?", line)
    return _in_line(draft, b, n, len(line) // 2, lambda gone: "".join(omit(pairs, gone)))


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


def _free(block: Block) -> tuple[list[int], list[int]]:
    """The rows, and the columns, of a map that are not its wall and hold no marker."""

    def free(rows: Sequence[Sequence[str]]) -> list[int]:
        inner = range(1, len(rows) - 1) if block.has_wall else range(len(rows))
        return [n for n in inner if block.markers.isdisjoint(rows[n])]

    return free(block.lines), free(list(zip(*block.lines)))


def _rows(b: int, draft: Draft) -> Pieces:
    rows, _ = _free(draft[b])
    least = SIDE - len(draft[b].lines) + len(rows)
    return Pieces(len(rows), lambda gone: _crop(draft, b, {rows[i] for i in gone}, set()), least)


def _columns(b: int, draft: Draft) -> Pieces:
    _, columns = _free(draft[b])
    least = SIDE - len(draft[b].lines[0]) + len(columns)
    return Pieces(
        len(columns), lambda gone: _crop(draft, b, set(), {columns[i] for i in gone}), least
    )


def _crosses(b: int, turn: int, way: int, draft: Draft) -> Pieces:
    """A row with a column, so that a square stays one. `turn` and `way` choose the pairs."""
    rows, columns = _free(draft[b])
    pairs = list(zip(rows, (columns[turn:] + columns[:turn])[::way]))

    def without(gone: set[int]) -> Draft:
        return _crop(draft, b, {pairs[i][0] for i in gone}, {pairs[i][1] for i in gone})

    side = min(len(draft[b].lines), len(draft[b].lines[0]))
    return Pieces(len(pairs), without, SIDE - side + len(pairs))
