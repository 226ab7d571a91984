"""List the values in a script's output, each with its label and its position."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aoc.solvers.scripts.output import phrases
from aoc.solvers.scripts.output.labels import Label, labels_in, numbers_other_things
from aoc.solvers.scripts.output.lines import Line, lines
from aoc.solvers.scripts.output.phrases import ALONE, INTRODUCED, LIKELY

SAMPLE = re.compile(r"(?i)(?<![a-z])(?:tests?|samples?|examples?|demo|expected|debug)(?![a-z])")
VERDICT = r"(?i)(?<![a-z])(?:pass(?:ed)?|ok|done|success\w*)(?![a-z])"
REAL = r"(?i)(?<![a-z])(?:real|actual|input|puzzle|solutions?|answers?)(?![a-z])"
DIGITS = re.compile(r"-?\d+([.,]\d+)*")


class Value(NamedTuple):
    text: str | None  # None where a label says that there is no answer
    rank: int  # see phrases.py
    part: int | None = None  # from a label on its line, or from a heading above it
    has_full_label: bool = False  # the line holds only a full label and this value
    is_drawn: bool = False  # the value was read from block letters
    form: str = ""  # its index and its line without values: "1|x=# y=#" for the 8 in "x=4 y=8"
    line: int = 0


class Output(NamedTuple):
    values: list[Value]
    has_remarks: bool  # whether any line holds more than labels, titles, timings and values


def parse(output: str, day: int) -> Output:
    """Return the values, except for those between headings such as "Example" and "Real input"."""
    found: list[Value] = []
    heading = sample_start = None
    has_remarks = False
    has_labels = not numbers_other_things(output)
    for number, line in enumerate(lines(output, day)):
        labels = labels_in(line.text) if has_labels and not line.text.isdecimal() else []
        own = _with_places(list(_values(line, labels)), line, number)
        has_number = any(value.text and not phrases.is_word(value.text) for value in own)
        if SAMPLE.search(line.text):
            has_remarks = True
            if sample_start is None and not has_number and not re.search(VERDICT, line.text):
                sample_start = len(found)
            continue
        if sample_start is not None and not (has_number or labels) and re.search(REAL, line.text):
            del found[sample_start:]
            sample_start = None
        if sample_start is not None:
            own = [value._replace(has_full_label=False) for value in own]
        has_remarks |= line.had_counter or (not own and _is_remark(line, labels))
        if labels:
            is_announcement = bool(re.search(r"ing\W*$", line.text[: labels[0].start]))
            heading = labels[-1].part if is_announcement or not (own or line.had_timing) else None
        found += (value._replace(part=value.part or heading) for value in own)
    return Output(found, has_remarks)


def _values(line: Line, labels: list[Label]) -> Iterator[Value]:
    if line.is_drawn:
        yield Value(line.text, ALONE, is_drawn=True)
    elif labels:
        yield from _labelled_values(line.text, labels)
    else:
        for text, rank in phrases.values_in(line.text):
            is_about_timing = line.had_timing and text and text.isidentifier() and text.islower()
            if not is_about_timing:
                yield Value(text, rank)


def _labelled_values(line: str, labels: list[Label]) -> Iterator[Value]:
    before = line[: labels[0].start]
    ends = [*(label.start for label in labels[1:]), len(line)]
    for label, end in zip(labels, ends):
        phrase, other_words = line[label.end : end], before
        found = phrases.values_in(phrase)
        if not found and len(labels) == 1:  # as in "42 (part 1)"
            phrase, other_words = before, phrase
            found = [f for f in phrases.values_in(before) if f.text and not phrases.is_word(f.text)]
        for text, rank in found:
            is_stray_word = text and text.islower() and not re.search(r"[:=>]| is ", line)
            if rank == ALONE and (is_stray_word or not phrases.is_filler(other_words)):
                rank = LIKELY if is_stray_word else INTRODUCED
            yield Value(text, rank, label.part, label.is_full and rank == ALONE)


def _with_places(values: list[Value], line: Line, number: int) -> list[Value]:
    """Return the values of a line, with their `form` and `line` fields filled in."""
    form = line.text
    for value in values:
        if value.text and phrases.is_word(value.text):
            form = "#".join(form.rsplit(value.text, 1))
    form = " ".join(DIGITS.sub("#", form).split())
    return [value._replace(form=f"{i}|{form}", line=number) for i, value in enumerate(values)]


def _is_remark(line: Line, labels: list[Label]) -> bool:
    """Return whether a line with no value is a message, rather than a heading or a divider."""
    text = line.text
    for label in reversed(labels):
        text = text[: label.start] + text[label.end :]
    if line.had_timing or line.had_title:
        return bool(re.search(r"\d", text))
    return not phrases.is_filler(text)
