"""Find the labels that say which part a value is for.

A full label, such as `Part 1`, can hardly mean anything else. A short one, such as `p1` or `1:`,
is also how a debug line may begin.
"""

import re
from typing import NamedTuple

FULL = r"""
    (?<![a-z])(?:part|pt\.?|star)[ _\#(-]*{number}(?![a-z0-9])
    | \banswer[ _\#(-]*{number}{then_value}
    | \b{nth}\ (?:part|star|answer)\b
    | \bday[ _]?\d\d?(?:[._-]{digit}|{letter})(?![a-z0-9])
"""
SHORT = r"""
    (?<![a-z])p{digit}(?![a-z0-9])
    | \b{noun}[ _\#-]*{number}{then_value}
    | \b{nth}\ (?:half|{noun})\b
    | ^\W*(?:{nth}|{medal}(?:\ star)?)(?=\ ?[:=])
    | ^[\[(\# ]*(?:\d\d?[.-]|\d\d?(?=[ab]))?[{digit}{letter}](?:\ ?[:)\]]|\.)(?=\ |$)
"""
SHARED_WORDS = {
    "noun": "(?:ans|solution|sol|result|res|puzzle|problem|task|question|challenge)",
    "then_value": r"(?=\ ?[:=)]|\ is\ |\ -|\ +\d+$)",
}
WORDS = [
    {"number": "(?:0?1|one|a|i)", "digit": "1", "letter": "a", "nth": "first", "medal": "silver"},
    {"number": "(?:0?2|two|b|ii)", "digit": "2", "letter": "b", "nth": "second", "medal": "gold"},
]
LABEL = "(?ix)" + "|".join(
    f"({form.format(**words, **SHARED_WORDS)})" for form in (FULL, SHORT) for words in WORDS
)
# If an output has a "Part 3:", its "Part 1:" and "Part 2:" are not the parts of the puzzle.
NUMBERED_ITEM = re.compile(r"(?i)\b(?:part|pt|star|answer)[ _#]?(?:0|[3-9]|[1-9]\d+) ?[:=]")


class Label(NamedTuple):
    part: int
    is_full: bool
    start: int
    end: int


def labels_in(text: str) -> list[Label]:
    """Return the labels in a line, from left to right."""
    # LABEL has four groups: full for part 1, full for part 2, short for 1, and short for 2.
    groups = ((match.lastindex or 0, match) for match in re.finditer(LABEL, text))
    return [Label(2 - group % 2, group <= 2, *match.span()) for group, match in groups]


def numbers_other_things(output: str) -> bool:
    """Return whether the output uses words like "Part" to number things other than answers."""
    return bool(NUMBERED_ITEM.search(output))
