"""The ways to cut an input.

A cut is a function that takes a layout and returns its Pieces, or None if it does not apply.
In this file, `index` is the index of a paragraph, and `row` is the index of a line in it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from aoc.engine.shrink import names
from aoc.engine.shrink.layout import (
    SEPARATORS,
    Layout,
    Paragraph,
    Pieces,
    omit,
    table_fields,
    with_lines,
)

Cut = Callable[[Layout], Pieces | None]

SMALLEST_GRID = 3  # rows, and columns
DEEPEST_BRACKETS = 8


def record_cuts(layout: Layout, most: int) -> Iterator[Cut]:
    """Yield the cuts that remove whole records, and leave the other records as they are.

    The cuts that remove lines or paragraphs come last, so that the others' indices stay valid.
    """
    for index, paragraph in _largest_first(layout, most):
        if paragraph.is_square:
            for shift in range(min(len(paragraph.lines), most // 4)):
                yield from (partial(_rows_with_columns, index, shift, step) for step in (1, -1))
        elif paragraph.is_grid:
            yield from (partial(_rows, index), partial(_columns, index))
        else:
            if paragraph.separator is not None and paragraph.is_table:
                yield partial(fields, index)
            elif paragraph.separator is not None and len(paragraph.lines) <= 4:
                cut = (
                    partial(items, paragraph.separator) if paragraph.separator else character_pairs
                )
                yield from (partial(cut, index, row) for row in range(len(paragraph.lines)))
            yield partial(_lines, index)
    yield _paragraphs


def inner_cuts(layout: Layout, most: int) -> Iterator[Cut]:
    """Yield the cuts that change records, or that let a square grid become a rectangle."""
    for index, paragraph in _largest_first(layout, most):
        if paragraph.is_grid:
            yield from (partial(_rows, index), partial(_columns, index))
        elif paragraph.is_table:
            yield partial(fields, index)
        elif len(paragraph.lines) <= most:
            for row in range(len(paragraph.lines)):
                for depth in range(DEEPEST_BRACKETS):
                    yield partial(_bracket_contents, index, row, depth)
                yield from (partial(items, separator, index, row) for separator in SEPARATORS)
                yield partial(_words, index, row)
                if paragraph.separator == "":
                    yield partial(items, "", index, row)
    yield from names.CUTS


def _largest_first(layout: Layout, most: int) -> list[tuple[int, Paragraph]]:
    """Return the paragraphs with their indices, or none if there are more than `most`."""
    paragraphs = list(enumerate(layout)) if len(layout) <= most else []
    return sorted(paragraphs, key=lambda item: -len(item[1].text()))


def _paragraphs(layout: Layout) -> Pieces:
    return Pieces(len(layout), partial(omit, layout))


def _lines(index: int, layout: Layout) -> Pieces:
    lines = layout[index].lines
    return Pieces(len(lines), lambda removed: with_lines(layout, index, omit(lines, removed)))


def _pieces_of_line(
    layout: Layout, index: int, row: int, total: int, cut_line: Callable[[set[int]], str]
) -> Pieces:
    lines = layout[index].lines

    def without(removed: set[int]) -> Layout:
        return with_lines(layout, index, (*lines[:row], cut_line(removed), *lines[row + 1 :]))

    return Pieces(total, without)


def items(separator: str, index: int, row: int, layout: Layout) -> Pieces:
    line = layout[index].lines[row]
    body = line.lstrip()
    indent = line.removesuffix(body)
    values = body.split(separator) if separator else list(body)
    return _pieces_of_line(
        layout, index, row, len(values), lambda gone: indent + separator.join(omit(values, gone))
    )


def character_pairs(index: int, row: int, layout: Layout) -> Pieces:
    """Cut characters in pairs, because odd and even positions often mean different things."""
    line = layout[index].lines[row]
    pairs = re.findall("..?", line)
    return _pieces_of_line(
        layout, index, row, len(line) // 2, lambda gone: "".join(omit(pairs, gone))
    )


def _words(index: int, row: int, layout: Layout) -> Pieces:
    """Cut each word with the punctuation before it, so that a list keeps its closing bracket."""
    words = re.findall(rf"\W*(?:{names.NAME.pattern})|\W+", layout[index].lines[row])
    return _pieces_of_line(layout, index, row, len(words), lambda gone: "".join(omit(words, gone)))


def _bracket_contents(index: int, row: int, depth: int, layout: Layout) -> Pieces:
    """Empty the brackets that are nested `depth` deep."""
    line = layout[index].lines[row]
    opened: list[int] = []
    contents = []
    for bracket in re.finditer(r"([(\[{])|[)\]}]", line):
        if bracket[1]:
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            if len(opened) == depth and start < bracket.start():
                contents.append(range(start, bracket.start()))

    def cut_line(removed: set[int]) -> str:
        return "".join(omit(line, {column for piece in removed for column in contents[piece]}))

    return _pieces_of_line(layout, index, row, len(contents), cut_line)._replace(least=0)


def crop(layout: Layout, index: int, rows: set[int], columns: set[int]) -> Layout:
    lines = ["".join(omit(line, columns)) for line in omit(layout[index].lines, rows)]
    return with_lines(layout, index, lines)


def fields(index: int, layout: Layout) -> Pieces:
    lines = layout[index].lines
    spans = table_fields(lines)

    def without(removed: set[int]) -> Layout:
        columns = {column for field in removed for column in spans[field]}
        if 0 in removed:  # the new first field needs no gap before it
            first = omit(spans, removed)[0]
            columns.update(c for c in first if all(line[c : c + 1] == " " for line in lines))
        return crop(layout, index, set(), columns)

    return Pieces(len(spans), without)


def removable_rows_and_columns(grid: Paragraph) -> tuple[list[int], list[int]]:
    """Return the rows and the columns of a grid that are not its wall and hold no marker."""

    def removable(rows: Sequence[Sequence[str]]) -> list[int]:
        inside = range(1, len(rows) - 1) if grid.has_wall else range(len(rows))
        return [row for row in inside if grid.markers.isdisjoint(rows[row])]

    return removable(grid.lines), removable(list(zip(*grid.lines)))


def _rows(index: int, layout: Layout) -> Pieces:
    rows, _ = removable_rows_and_columns(layout[index])

    def without(removed: set[int]) -> Layout:
        return crop(layout, index, {rows[piece] for piece in removed}, set())

    return Pieces(len(rows), without, SMALLEST_GRID - len(layout[index].lines) + len(rows))


def _columns(index: int, layout: Layout) -> Pieces:
    _, columns = removable_rows_and_columns(layout[index])

    def without(removed: set[int]) -> Layout:
        return crop(layout, index, set(), {columns[piece] for piece in removed})

    width = len(layout[index].lines[0])
    return Pieces(len(columns), without, SMALLEST_GRID - width + len(columns))


def _rows_with_columns(index: int, shift: int, step: int, layout: Layout) -> Pieces:
    """Cut each row together with a column, so that a square grid stays square.

    `shift` and `step` decide which column goes with which row.
    """
    rows, columns = removable_rows_and_columns(layout[index])
    pairs = list(zip(rows, (columns[shift:] + columns[:shift])[::step]))

    def without(removed: set[int]) -> Layout:
        gone = [pairs[piece] for piece in removed]
        return crop(layout, index, {row for row, _ in gone}, {column for _, column in gone})

    side = min(len(layout[index].lines), len(layout[index].lines[0]))
    return Pieces(len(pairs), without, SMALLEST_GRID - side + len(pairs))
