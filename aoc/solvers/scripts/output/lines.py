"""Split an output into lines, and remove the colours, timings and titles from them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
WRAPPER = re.compile(r"\b(?:np\.\w+|Some|Ok)\(([^()]*)\)|\b(\d+)n\b")  # as in np.int64(42) and 42n
LOG_PREFIX = re.compile(r"(?i)^\W*\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,]+|^(?:info|warning):\w+:")
TITLE = r"""(?ix)
    \b(?:advent\ of\ code|aoc|year)\W*20\d\d\b | \b20\d\d\W+(?=day)
    | \bday[ _]?(?:0?{day}|\d\d?(?=\W+part))\b (?![.-][12]\b)
        (?:\W+20\d\d\b(?=\W*(?:part|[-=*]*$)))? (?<!:\ 20\d\d)
"""
# "12 seconds" and "time: 12" are not taken for timings, because 12 may well be a puzzle's answer.
UNIT = r"(?:[nuµμm]?s|msecs?|(?:nano|micro|milli)seconds?|millis|micros)\b"
FRACTION = r"\d+(?:\.\d+(?:e-\d+)?|e-\d+)"
TIMING = re.compile(
    rf"""(?ix)
    (?:\b(?:(?:total|execution|run|solve)\ )?(?:time|elapsed|duration|runtime|took|in|taken)\b\W*)*
        (?<![\w.,]) (?: (?:{FRACTION}|\d+)\ ?{UNIT} | (?:{FRACTION}|0)\ ?sec(?:ond)?s?\b )
    | \b(?:time|elapsed|duration|runtime|took) (?:\ taken|\ time)?
        (?: \W*{FRACTION} | \ \({UNIT}\)\W*[\d.]+ ) \W*$
    | \b\d+:\d\d:\d\d(?:\.\d+)? | \b(?:\d+h\ ?)?\d+m(?:in)?\ ?[\d.]+s\b | \b\d+min\b
    | ^\s*(?:0\.\d*[1-9]\d*|[\d.]+e-\d+)\s*$
    """
)
LONGEST_LINE = 5000
LETTER_HEIGHTS = 6, 10


class Line(NamedTuple):
    text: str
    had_timing: bool = False
    had_title: bool = False  # such as "Day 7"
    is_drawn: bool = False  # the text was read from several lines of block letters
    had_counter: bool = False  # the text overwrote one that differed only in its numbers


def lines(output: str, day: int) -> Iterator[Line]:
    """Yield the lines that are not blank. A picture of block letters becomes one line."""
    rows = map(_visible_line, output.split("\n"))
    for is_drawn, group in groupby(rows, lambda row: _could_be_drawn(row.text)):
        block = list(group)
        texts = [row.text for row in block]
        if is_drawn and len(block) >= min(LETTER_HEIGHTS) and (letters := _letters(texts)):
            yield Line(letters, is_drawn=True)
        else:
            for row in block:
                if row.text.strip():
                    yield _cleaned(row.text, day)._replace(had_counter=row.had_counter)


def _visible_line(row: str) -> Line:
    """Return what a terminal shows of a row, which is the text after its last carriage return."""
    *overwritten, text = row.rstrip("\r").split("\r")
    if not overwritten:
        return Line(text)
    before, after = (re.sub(r"[\d\s]+", "#", piece) for piece in (overwritten[-1], text))
    return Line(text, had_counter=before == after)


def _cleaned(row: str, day: int) -> Line:
    if row.isdecimal() and len(row) <= LONGEST_LINE:
        return Line(row)
    if len(row) > LONGEST_LINE:
        return Line("a long line")
    text = LOG_PREFIX.sub("", WRAPPER.sub(r"\1\2", ESCAPE.sub("", row)))
    text, titles = re.subn(TITLE.format(day=day), " ", text)
    text, timings = TIMING.subn(" ", text)
    return Line(text.strip(), timings > 0, titles > 0)


def _could_be_drawn(row: str) -> bool:
    """Return whether a row has at most two kinds of symbol, as a row of a picture does."""
    plain = ESCAPE.sub("", row)
    kinds = set(plain) - set(" ,'[]")
    is_short_number = len(plain) < 16 and plain.isdigit()
    return 0 < len(plain) <= LONGEST_LINE and len(kinds) <= 2 and not is_short_number


def _letters(rows: list[str]) -> str | None:
    """Read the block letters in the rows, which may also hold another picture or a divider."""
    from aoc.letters import read_letters

    if "[" in ESCAPE.sub("", rows[-1]):  # the rows were printed as lists
        rows = [re.sub(r"^ ?\[+|\]+|, |'", "", row) for row in rows]
    choices = [rows, *(rows[-height:] for height in LETTER_HEIGHTS)]
    choices += (rows[-height - 1 : -1] for height in LETTER_HEIGHTS)
    return next(filter(None, map(read_letters, dict.fromkeys(map("\n".join, choices)))), None)
