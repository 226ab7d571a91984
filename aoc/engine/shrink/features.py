"""Check that a small case shares the evident features of the real input.

A correct solver may rely on what every real input has: a square grid, lines of one length, a line
for every name. On a case that lacks such a feature, a wrong answer proves little.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from aoc.engine.shrink.cuts import SMALLEST_GRID
from aoc.engine.shrink.layout import (
    LONG_LINE,
    Paragraph,
    has_grid,
    is_rectangle,
    line_form,
    read_layout,
)
from aoc.engine.shrink.names import NAME, record_names

MANY = 8  # what this many lines have in common is taken to be a rule
FEW_SECTIONS = 3
SIGNED_WORD = re.compile(r"-?\w+")
NAMES_ARE_DEFINED = "every name has a line of its own"


class Features:
    def __init__(self, real_input: str) -> None:
        self.layout = read_layout(real_input)
        self.has_grid = has_grid(self.layout)
        self.steps = _usual_steps(real_input)
        self.names = list(map(_defined_names, self.layout[:FEW_SECTIONS]))
        self.false_rules = self._missing(real_input)  # the input itself breaks these

    def is_impossible(self, case: str) -> bool:
        """Return whether the case is a list of numbers with a step that no real input has."""
        numbers = _numbers(case)
        return bool(self.steps) and not self.steps.issuperset(_steps(numbers))

    def missing(self, case: str) -> list[str]:
        """Describe each feature that the case lacks, in words that can follow "In your input"."""
        return [words for words in self._missing(case) if words not in self.false_rules]

    def _missing(self, case: str) -> list[str]:
        paragraphs = [text.split("\n") for text in case.split("\n\n")]
        if len(self.layout) > FEW_SECTIONS:
            return list(self._missing_from_records(paragraphs))
        if len(paragraphs) != len(self.layout):
            return [f"there are {len(self.layout)} sections"] if len(self.layout) > 1 else []
        missing: list[str] = []
        for real, names, lines in zip(self.layout, self.names, paragraphs):
            if real.is_grid:
                missing += _missing_from_grid(real, lines)
            elif len(real.lines) >= MANY:
                missing += _missing_from_lines(real, lines)
                missing += _missing_names(names, lines)
        return missing

    def _missing_from_records(self, paragraphs: list[list[str]]) -> Iterator[str]:
        """Yield what a case lacks if the input's paragraphs are all alike, as bingo boards are."""
        records = self.layout[1:]
        heights = {len(record.lines) for record in records}
        if len(self.layout[0].lines) == 1 < min(heights):
            if len(paragraphs) == 1 or len(paragraphs[0]) != 1:
                yield "there is a first line of its own, with paragraphs below it"
            paragraphs = paragraphs[1:]
        if len(heights) == 1 and not heights.issuperset(map(len, paragraphs)):
            yield f"every paragraph has {min(heights)} lines"
        elif all(record.is_grid for record in records):
            yield from {text for lines in paragraphs for text in _missing_from_any_grid(lines)}


def _missing_from_any_grid(rows: Sequence[str]) -> Iterator[str]:
    if not is_rectangle(rows) or min(len(rows), len(rows[0])) < SMALLEST_GRID:
        yield "the grid has many rows and columns"


def _missing_from_grid(real: Paragraph, rows: Sequence[str]) -> Iterator[str]:
    yield from _missing_from_any_grid(rows)
    if real.is_square and len(rows) != len(rows[0]):
        yield "the grid is square"
    if real.has_wall and not all(row[:1] == row[-1:] == "#" for row in rows):
        yield "the grid has a wall around it"
    for marker in sorted(real.markers):
        if "".join(rows).count(marker) != 1:
            yield f"the grid has exactly one {marker}"


def _missing_from_lines(real: Paragraph, lines: Sequence[str]) -> Iterator[str]:
    width, fewest, most = _measure_lines(real)
    if width and any(len(line) != width for line in lines):
        yield f"every line has {width} characters"
    counts = set(map(_count_words, lines))
    if fewest == most and counts != {fewest}:
        yield f"every line has {fewest} words or numbers"
    elif min(counts) < min(fewest, 3):
        yield f"every line has at least {fewest} words or numbers"
    elif (forms := _usual_forms(real)) and not forms.keys() >= set(map(_form, lines)):
        yield f"every line has one of {len(forms)} forms"
    elif forms[_form(real.lines[0])] == 1 and _form(lines[0]) != _form(real.lines[0]):
        yield "the first line is of its own kind"


@lru_cache(maxsize=FEW_SECTIONS)
def _usual_forms(real: Paragraph) -> Counter[str]:
    """Count the lines of each form, if there are only a few forms, as in a list of commands."""
    forms = Counter(map(_form, real.lines))
    return forms if 1 < len(forms) <= len(real.lines) / MANY and len(forms) <= MANY else Counter()


@lru_cache(maxsize=10_000)
def _form(line: str) -> str:
    return line_form(line[:LONG_LINE], SIGNED_WORD)


@lru_cache(maxsize=FEW_SECTIONS)
def _measure_lines(real: Paragraph) -> tuple[int | None, int, int]:
    """Return the width, if the lines are words of one length, and their fewest and most words."""
    is_words = is_rectangle(real.lines) and not any(re.search(r"[\s,]", r) for r in real.lines)
    width = len(real.lines[0]) if is_words and real.separator is None else None
    counts = set(map(_count_words, real.lines))
    return width, min(counts), max(counts)


@lru_cache(maxsize=10_000)  # a search asks about the same lines again and again
def _count_words(line: str) -> int:
    return len(re.findall(r"\w+", line))


def _defined_names(real: Paragraph) -> set[str]:
    """Return the names that each have a line. A table whose rows are indented is a drawing."""
    if real.is_table and any(line.startswith(" ") for line in real.lines):
        return set()
    return {name for name in record_names(real.lines) if name.replace(" ", "").isalpha()}


def _missing_names(names: set[str], lines: Sequence[str]) -> Iterator[str]:
    """Notice a name that is mentioned in a line, but whose own line has been cut."""
    words = NAME.findall("\n".join(lines)) if names else []
    mentioned = names.intersection([*words, *map(" ".join, pairwise(words))])
    if len(mentioned) > len(lines):
        yield NAMES_ARE_DEFINED


def _numbers(text: str) -> list[int]:
    """Return the sorted numbers of a text that is one number a line, and none of any other."""
    lines = text.split("\n")
    is_list = all(re.fullmatch(r"[0-9]{1,18}", line) for line in lines)
    return sorted(map(int, lines)) if is_list else []


def _steps(numbers: list[int]) -> list[int]:
    return [high - low for low, high in pairwise([0, *numbers])]


def _usual_steps(text: str) -> set[int]:
    """Return the steps between the sorted numbers, if the same few steps occur again and again."""
    steps = Counter(_steps(_numbers(text)))
    is_rule = 2 <= len(steps) <= 3 and 0 not in steps and min(steps.values()) >= MANY / 2
    return set(steps) if is_rule else set()
