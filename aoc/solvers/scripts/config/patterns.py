"""Find the files that match a table's `path`, such as `{year}/day{day}/part{part}.py`.

The placeholders `{year}`, `{day}` and `{part}` are called fields.
"""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FIELD = re.compile(r"\{(year|day|part)(?::0?\dd?)?\}")
PARTS = {
    **dict.fromkeys(["1", "01", "a", "one", "first", "silver", "easy"], 1),
    **dict.fromkeys(["2", "02", "b", "two", "second", "gold", "hard"], 2),
}
_UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
DAY_WORDS = [*_UNITS, *_TEENS.split(), *(f"twenty{unit}" for unit in _UNITS[:5])]
DAY_WORD = "(?i:{})(?![a-z])".format("|".join(reversed(DAY_WORDS)).replace("ty", "ty[-_ ]?", 5))
# A day's number does not follow another digit, except in a date such as 202105 or 20211205.
DAY_START = r"(?:(?<!\d)|(?<=20\d\d)|(?<=20\d\d12))"
DAY_BEFORE_PART = rf"{DAY_START}(\d\d?(?!\d)|\d\d(?=[12]))"  # as in 5a.py and 051.py
FORMS = {
    "year": r"(20\d\d)",
    "day": rf"{DAY_START}(\d\d?(?!\d)|{DAY_WORD})",
    "part": f"((?i:{'|'.join(PARTS)}))",
}


class Match(NamedTuple):
    path: Path
    fields: dict[str, int]  # the year, day and part, as far as they are known


def matches(root: Path, pattern: str, known: dict[str, int]) -> Iterator[Match]:
    """Yield the files that match the pattern and agree with `known`, such as `{"year": 2021}`."""
    segment, _, rest = pattern.partition("/")
    for name, fields in _entries(root, segment, known):
        if rest:
            yield from matches(root / name, rest, fields)
        elif (root / name).is_file():
            yield Match(root / name, fields)


def without_part(pattern: str) -> str:
    """Remove the part from a pattern, so that `day{day}_part{part}.py` becomes `day{day}.py`.

    Some players name only their second file for its part, and the result matches their first.
    """
    return re.sub(r"(?i)[-_. ]*(part|pt|(?<![a-z])p)?[-_ ]?\{part\}", "", pattern)


def number(text: str) -> int:
    """Convert a day or a year, written as in "05" or "twenty-one", to an int."""
    return int(text) if text.isdigit() else DAY_WORDS.index(re.sub("[-_ ]", "", text.lower())) + 1


def spellings(pattern: str, path: str) -> list[str]:
    """Return how a path spells each field: `["05", "b"]` for `{day}{part}.py` and `05b.py`."""
    found = map(re.fullmatch, map(_regex, pattern.split("/")), path.split("/"))
    return [text for match in found if match for text in match.groups()]


def _entries(
    folder: Path, segment: str, known: dict[str, int]
) -> Iterator[tuple[str, dict[str, int]]]:
    """Yield each name in a folder that matches one segment of a pattern, with its fields."""
    if "{" not in segment and "*" not in segment:
        yield segment, known
        return
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return
    for name in names:
        if not name.startswith(".") and (match := _regex(segment).fullmatch(name)):
            fields = dict(known)
            values = (
                (field, PARTS[text.lower()] if field == "part" else number(text))
                for field, text in zip(FIELD.findall(segment), match.groups())
            )
            if all(fields.setdefault(field, value) == value for field, value in values):
                yield name, fields


@cache
def _regex(segment: str) -> re.Pattern[str]:
    pieces = FIELD.split(segment)  # plain text alternates with the names of fields
    pieces[::2] = [re.escape(text).replace(r"\*", ".*?") for text in pieces[::2]]
    pieces[1::2] = [FORMS[field] for field in pieces[1::2]]
    return re.compile(
        "".join(pieces).replace(FORMS["day"] + FORMS["part"], DAY_BEFORE_PART + FORMS["part"])
    )
