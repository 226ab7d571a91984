"""Take a small random piece of an input in one step, without running anything.

The reducer works down from the whole input. Samples start at the small end instead, which suits a
solver that is too slow for large cases, and a search that wants many different pieces.
"""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from math import sqrt
from random import Random

from aoc.engine.shrink import cuts
from aoc.engine.shrink.layout import (
    Layout,
    Paragraph,
    Pieces,
    read_layout,
    with_lines,
    write_layout,
)
from aoc.engine.shrink.names import WORD

MOST_SECTIONS = 10  # with more paragraphs than this, each paragraph is a record
SHORT_SECTION = 520  # bytes; such a section may be a table that is needed whole
RARE = 20  # a word in more records than this is no name

Records = tuple[str, ...]  # lines, or the items of one line


class Sampler:
    """Takes samples of one input.

    `landmarks` are words that a solver looks for, such as the name of the first node. Samples
    often include a record that has one.
    """

    def __init__(self, text: str, landmarks: Collection[str] = ()) -> None:
        self.layout, self.landmarks, self.random = read_layout(text), landmarks, Random(0)

    def sample(self, size: int) -> str:
        """Return a piece of roughly `size` bytes, which need not be a valid input."""
        layout, random = self.layout, self.random
        if len(layout) > MOST_SECTIONS or (len(layout) > 3 and random.random() < 0.5):
            return write_layout(self._some_paragraphs(size))
        keeps_short_sections = len(layout) > 1 and random.random() < 0.3
        shortest_cut = min(SHORT_SECTION, max(map(_size, layout))) if keeps_short_sections else 0
        shares = [random.choice((1, 4)) for _ in layout]
        for index, paragraph in enumerate(self.layout):
            if _size(paragraph) >= shortest_cut:
                layout = self._shorten(layout, index, size * shares[index] // sum(shares))
        if len(layout) == 2 and random.random() < 0.5:
            layout = self._match_sections(layout, random.randrange(2))
        return write_layout(layout)

    def _some_paragraphs(self, size: int) -> Layout:
        """Keep a few paragraphs whole, and a first line that stands alone as their heading."""
        first, *others = self.layout
        has_heading = len(first.lines) == 1 and all(len(each.lines) > 1 for each in others)
        heading, records = self.layout[:has_heading], self.layout[has_heading:]
        count = size * len(records) // sum(map(_size, records))
        return heading + tuple(records[index] for index in self._run(len(records), count))

    def _run(self, total: int, count: int) -> range:
        """Return `count` consecutive indices. They are often the first or the last ones."""
        count = min(max(count, 1), total)
        last = total - count
        start = self.random.choices([0, last, self.random.randint(0, last)], weights=[2, 1, 8])[0]
        return range(start, start + count)

    def _shorten(self, layout: Layout, index: int, size: int) -> Layout:
        paragraph = layout[index]
        lines, share = paragraph.lines, size / _size(paragraph)
        if share >= 1:
            return layout
        if paragraph.is_grid:
            return self._crop_grid(layout, index, share)
        if paragraph.separator is None:
            has_heading = len(lines) > 1 and lines[0].endswith(":") and not lines[1].endswith(":")
            kept = self._some_records(lines[has_heading:], size)
            return with_lines(layout, index, [*lines[:has_heading], *kept])
        if paragraph.is_table:
            return self._keep_run(cuts.fields(index, layout), share)
        lines = tuple(lines[row] for row in self._run(len(lines), self.random.randint(1, 2)))
        layout = with_lines(layout, index, lines)
        if separator := paragraph.separator:
            lists = (tuple(line.split(separator)) for line in lines)
            cut = [separator.join(self._some_records(each, size // len(lines))) for each in lists]
            return with_lines(layout, index, cut)
        share = size / _size(layout[index])
        for row in range(len(lines)):
            layout = self._keep_run(cuts.character_pairs(index, row, layout), share)
        return layout

    def _keep_run(self, pieces: Pieces, share: float) -> Layout:
        kept = self._run(pieces.total, round(pieces.total * share))
        return pieces.without(set(range(pieces.total)).difference(kept))

    def _crop_grid(self, layout: Layout, index: int, share: float) -> Layout:
        """Keep a window of a grid, with its wall and the rows and columns of its markers."""
        grid = layout[index]
        height, width = len(grid.lines), len(grid.lines[0])
        removed = []
        for side, removable in zip((height, width), cuts.removable_rows_and_columns(grid)):
            wanted = max(cuts.SMALLEST_GRID, int(side * sqrt(share))) - (side - len(removable))
            kept = self._run(len(removable), wanted)
            removed.append(set(removable).difference(removable[kept.start : kept.stop]))
        return cuts.crop(layout, index, *removed)

    def _some_records(self, records: Records, size: int) -> list[str]:
        """Choose records in one of several ways, and keep them in their order."""
        total, count = len(records), _how_many(records, size)
        way = self.random.choices(["run", "scattered", "related", "sorted"], [5, 1, 3, 2])[0]
        chosen: Collection[int]
        if way == "run":
            chosen = self._run(total, count)
        elif way == "scattered":
            chosen = self.random.sample(range(total), count)
        elif way == "related":
            chosen = self._related(records, count)
        else:  # similar records, and numbers that are close, become neighbours
            chosen = [_sorted_indices(records)[place] for place in self._run(total, count)]
        return [records[index] for index in sorted(chosen)]

    def _related(self, records: Records, count: int) -> list[int]:
        """Start from a record, and keep adding the one that shares most rare words with those."""
        words, records_with = _index_words(records)
        marked = [records_with.get(word, []) for word in sorted(self.landmarks)]
        starts = [index for each in marked if len(each) <= RARE for index in each]
        is_at_landmark = bool(starts) and self.random.random() < 0.7
        chosen = [self.random.choice(starts if is_at_landmark else range(len(records)))]
        closeness: Counter[int] = Counter()
        while len(chosen) < count:
            for word in words[chosen[-1]]:
                for index in records_with[word][: 2 * RARE]:
                    rarity = len(records) / len(records_with[word])
                    closeness[index] += round(rarity * self.random.uniform(1, 2))
            others = [index for index in closeness if index not in chosen]
            if not others:
                break
            chosen.append(max(others, key=closeness.__getitem__))
        return chosen

    def _match_sections(self, layout: Layout, index: int) -> Layout:
        """Choose one section's lines again: those that only mention what the other section has."""
        whole, mentioned = self.layout[index], set(WORD.findall(layout[1 - index].text()))
        words, _ = _index_words(whole.lines)
        lines = [line for line, its in zip(whole.lines, words) if mentioned.issuperset(its)]
        return with_lines(layout, index, lines) if lines and not whole.is_grid else layout


class BeginningSampler(Sampler):
    """Always takes the beginning of the input, so that two samples differ in size alone."""

    def sample(self, size: int) -> str:
        if len(self.layout) > MOST_SECTIONS:
            return write_layout(self._some_paragraphs(size))
        sizes = list(map(_size, self.layout))
        return write_layout(self._shorten(self.layout, sizes.index(max(sizes)), size))

    def _run(self, total: int, count: int) -> range:
        return range(min(max(count, 1), total))

    def _some_records(self, records: Records, size: int) -> list[str]:
        return list(records[: _how_many(records, size)])


def _how_many(records: Records, size: int) -> int:
    """Return how many of the records make up about `size` bytes."""
    total = len(records)
    return min(total, max(1, size * total // (sum(map(len, records)) + total)))


def _size(paragraph: Paragraph) -> int:
    return sum(map(len, paragraph.lines)) + len(paragraph.lines)


@lru_cache(maxsize=MOST_SECTIONS)
def _index_words(records: Records) -> tuple[list[list[str]], dict[str, list[int]]]:
    """Return the words of each record, and the records that have each word."""
    words = [WORD.findall(record) for record in records]
    records_with: dict[str, list[int]] = {}
    for index, its_words in enumerate(words):
        for word in dict.fromkeys(its_words):
            records_with.setdefault(word, []).append(index)
    return words, records_with


@lru_cache(maxsize=MOST_SECTIONS)
def _sorted_indices(records: Records) -> list[int]:
    """Sort the records by their words, and numbers by their value."""
    padded = [[word.rjust(20) for word in words] for words in _index_words(records)[0]]
    return sorted(range(len(records)), key=padded.__getitem__)
