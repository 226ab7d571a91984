"""Take a small random piece of an input in one step, without running anything.

The reducer works down from the whole input. Samples start at the small end instead, which suits a
solver that is too slow for large cases, and a search that wants many different pieces.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random

from aoc.engine.shrink import cuts
from aoc.engine.shrink.layout import Layout, Paragraph, Pieces, with_lines, write_layout
from aoc.engine.shrink.names import WORD

MOST_SECTIONS = 10  # with more paragraphs than this, each paragraph is a record
SHORT_SECTION = 520  # bytes; such a section may be a table that is needed whole


def sample(layout: Layout, size: int, random: Random) -> str:
    """Return a piece of roughly `size` bytes. It may be larger, and a solver may reject it."""
    if len(layout) > MOST_SECTIONS or (len(layout) > 3 and random.random() < 0.5):
        return write_layout(_some_paragraphs(layout, size, random))
    keep_short = len(layout) > 1 and random.random() < 0.4
    longest = max(map(_size, layout))
    result = layout
    shares = [random.choice((1, 4)) for _ in layout]
    for index, paragraph in enumerate(layout):
        if not (keep_short and _size(paragraph) <= min(SHORT_SECTION, longest - 1)):
            result = _shorten(result, index, size * shares[index] // sum(shares), random)
    if len(layout) == 2 and random.random() < 0.5:
        result = _match_sections(layout, result, random.randrange(2))
    return write_layout(result)


def _size(paragraph: Paragraph) -> int:
    return sum(map(len, paragraph.lines)) + len(paragraph.lines)


def _some_paragraphs(layout: Layout, size: int, random: Random) -> Layout:
    """Keep a few paragraphs whole, and a first line that stands alone as their heading."""
    has_heading = len(layout[0].lines) == 1 and all(len(each.lines) > 1 for each in layout[1:])
    heading, records = layout[:has_heading], layout[has_heading:]
    count = size * len(records) // sum(map(_size, records))
    return heading + tuple(records[index] for index in _run(len(records), count, random))


def _run(total: int, count: int, random: Random) -> range:
    """Return `count` consecutive indices. They are often the first or the last ones."""
    count = min(max(count, 1), total)
    last = total - count
    start = random.choices([0, last, random.randint(0, last)], weights=[3, 1, 8])[0]
    return range(start, start + count)


def _shorten(layout: Layout, index: int, size: int, random: Random) -> Layout:
    paragraph = layout[index]
    share = size / _size(paragraph)
    if share >= 1:
        return layout
    if paragraph.is_grid:
        return _crop_grid(layout, index, share, random)
    if paragraph.separator is None:
        return with_lines(layout, index, _some_lines(paragraph.lines, size, random))
    if paragraph.is_table:
        return _keep_run(cuts.fields(index, layout), share, random)
    rows = _run(len(paragraph.lines), random.randint(1, 2), random)
    layout = with_lines(layout, index, [paragraph.lines[row] for row in rows])
    share = size / _size(layout[index])
    for row in range(len(rows)):
        if paragraph.separator:
            pieces = cuts.items(paragraph.separator, index, row, layout)
        else:
            pieces = cuts.character_pairs(index, row, layout)
        layout = _keep_run(pieces, share, random)
    return layout


def _keep_run(pieces: Pieces, share: float, random: Random) -> Layout:
    kept = _run(pieces.total, round(pieces.total * share), random)
    return pieces.without(set(range(pieces.total)).difference(kept))


def _crop_grid(layout: Layout, index: int, share: float, random: Random) -> Layout:
    """Keep a window of a grid, with its wall and the rows and columns of its markers."""
    grid = layout[index]
    height, width = len(grid.lines), len(grid.lines[0])
    removed = []
    for side, removable in zip((height, width), cuts.removable_rows_and_columns(grid)):
        wanted = max(cuts.SMALLEST_GRID, int(side * sqrt(share))) - (side - len(removable))
        kept = _run(len(removable), wanted, random)
        removed.append(set(removable).difference(removable[kept.start : kept.stop]))
    return cuts.crop(layout, index, *removed)


def _some_lines(lines: tuple[str, ...], size: int, random: Random) -> list[str]:
    """Choose lines in one of several ways, and keep them in their order, under their heading."""
    has_heading = len(lines) > 1 and lines[0].endswith(":") and not lines[1].endswith(":")
    heading, lines = list(lines[:has_heading]), lines[has_heading:]
    rows = range(len(lines))
    count = max(1, size * len(lines) // (sum(map(len, lines)) + len(lines)))
    way = random.choices(["run", "scattered", "related", "sorted"], weights=[5, 1, 2, 2])[0]
    chosen: Sequence[int]
    if way == "run":
        chosen = _run(len(lines), count, random)
    elif way == "scattered":
        chosen = random.sample(rows, count)
    elif way == "related":
        chosen = _related_rows(lines, count, random)
    else:  # similar lines, and numbers that are close, become neighbours
        ordered = _sorted_rows(lines)
        chosen = [ordered[place] for place in _run(len(lines), count, random)]
    return heading + [lines[row] for row in sorted(chosen)]


@lru_cache(maxsize=MOST_SECTIONS)
def _sorted_rows(lines: tuple[str, ...]) -> list[int]:
    """Sort the lines by their words, and numbers by their value."""
    padded = [[word.rjust(20) for word in words] for words in _index_words(lines)[0]]
    return sorted(range(len(lines)), key=padded.__getitem__)


@lru_cache(maxsize=MOST_SECTIONS)
def _index_words(lines: tuple[str, ...]) -> tuple[list[list[str]], dict[str, list[int]]]:
    """Return the words of each line, and the lines of each word."""
    words = [WORD.findall(line) for line in lines]
    rows_with: dict[str, list[int]] = {}
    for row, row_words in enumerate(words):
        for word in dict.fromkeys(row_words):
            rows_with.setdefault(word, []).append(row)
    return words, rows_with


def _related_rows(lines: tuple[str, ...], count: int, random: Random) -> list[int]:
    """Start from a random line, and keep adding a line that shares a rare word with those."""
    words, rows_with = _index_words(lines)
    chosen = [random.randrange(len(lines))]
    closeness: Counter[int] = Counter()
    while len(chosen) < count:
        for word in words[chosen[-1]]:
            for row in rows_with[word][: 10 * count]:
                closeness[row] += len(lines) // len(rows_with[word])
        others = (row for row, _ in closeness.most_common() if row not in chosen)
        if (row := next(others, -1)) < 0:
            break
        chosen.append(row)
    return chosen


def _match_sections(whole: Layout, piece: Layout, index: int) -> Layout:
    """Choose one section's lines again: those that only mention what the other section has."""
    mentioned = set(WORD.findall(piece[1 - index].text()))
    words, _ = _index_words(whole[index].lines)
    lines = [line for line, its in zip(whole[index].lines, words) if mentioned.issuperset(its)]
    return with_lines(piece, index, lines) if lines and not whole[index].is_grid else piece
