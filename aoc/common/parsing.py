"""Functions that split an input into numbers, lines and paragraphs."""

import re
import sys

from aoc.errors import InputError

MAX_DIGITS = sys.int_info.default_max_str_digits
TOO_LONG = f"a number has over {MAX_DIGITS:,} digits, which is more than Python reads"


def ints(text: str) -> list[int]:
    """Return every integer in a text. A dash right after a digit is not read as a minus sign.

    >>> ints("x=-3, y=14, rows 2-5")
    [-3, 14, 2, 5]
    """
    try:
        return list(map(int, re.findall(r"(?<!\d)-?\d+", text)))
    except ValueError:
        raise InputError(TOO_LONG) from None


def paragraphs(text: str) -> list[str]:
    r"""Split a text at its blank lines. A line that holds only spaces counts as blank.

    >>> paragraphs("a\nb\n\nc")
    ['a\nb', 'c']
    """
    return re.split(r"\n(?:[ \t]*\n)+", re.sub(r"\n\s*\Z", "", text))


def records(pattern: str, text: str, start: int = 1) -> list[tuple[str, ...]]:
    r"""Match each line against a regular expression, and return the groups of each match.

    A line that does not match raises InputError with the line's number. If the text is only a part
    of the input, pass the number of its first line as `start`. A number that is too long for `int`
    raises InputError too, unless it is the whole line, which may be meant as a row of digits.

    >>> records(r"(\w+) x(\d+)", "pear x3\nfig x12")
    [('pear', '3'), ('fig', '12')]
    >>> records(r"(\w+) x(\d+)", "pear x3\nfig")
    Traceback (most recent call last):
    aoc.errors.InputError: line 2: 'fig' is not in the format that this puzzle uses
    """
    fullmatch = re.compile(pattern).fullmatch
    found = []
    for number, line in enumerate(text.rstrip().split("\n"), start):
        match = fullmatch(line.strip())
        if not match:
            raise InputError(
                f"line {number}: {line[:40]!r} is not in the format that this puzzle uses"
            )
        if len(line) > MAX_DIGITS and not line.strip().isdecimal() and _has_too_many_digits(line):
            raise InputError(f"line {number}: {TOO_LONG}")
        found.append(match.groups(""))
    return found


def int_records(pattern: str, text: str, start: int = 1) -> list[tuple[int, ...]]:
    r"""Return the same as `records`, with every group converted to an int.

    >>> int_records(r"(\d+)x(-?\d+)", "2x3\n4x-5")
    [(2, 3), (4, -5)]
    """
    if _has_too_many_digits(text):
        raise InputError(TOO_LONG)
    return [tuple(map(int, groups)) for groups in records(pattern, text, start)]


def lines(pattern: str, text: str, start: int = 1) -> list[str]:
    r"""Return the lines, stripped of spaces. Raise InputError if one does not match the pattern.

    >>> lines("[a-z]+", "pear \nfig")
    ['pear', 'fig']
    """
    return [groups[0] for groups in records(f"({pattern})", text, start)]


def line(pattern: str, text: str) -> str:
    """Return the only line. Raise InputError if it does not match, or if there are more lines.

    >>> line("[()]+", "(() ")
    '(()'
    """
    first, *others = lines(pattern, text)
    if others:
        raise InputError(f"there are {len(others) + 1} lines; this puzzle's input has only one")
    return first


def sections(text: str, count: int | None = None) -> list[tuple[str, int]]:
    r"""Return each paragraph with the number of its first line, ready to pass on to `records`.

    If you pass `count`, any other number of paragraphs raises InputError.

    >>> sections("a\nb\n\nc", 2)
    [('a\nb', 1), ('c', 4)]
    """
    blocks = paragraphs(text)
    if count is not None and len(blocks) != count:
        raise InputError(
            f"the input needs {count} sections separated by blank lines, but it has {len(blocks)}"
        )
    found, end = [], 0
    for block in blocks:
        begin = text.index(block, end)
        found.append((block, text.count("\n", 0, begin) + 1))
        end = begin + len(block)
    return found


def _has_too_many_digits(text: str) -> bool:
    return re.search(rf"(?<!\d)\d{{{MAX_DIGITS + 1}}}", text) is not None
