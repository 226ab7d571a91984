"""A small vocabulary for taking inputs apart."""

import re
import sys

from aoc.errors import InputError

MAX_DIGITS = sys.int_info.default_max_str_digits
TOO_LONG = f"a number has over {MAX_DIGITS:,} digits, which is more than Python reads"


def ints(text: str) -> list[int]:
    """Every integer in a text. A dash right after a digit is a range's, not a minus sign.

    >>> ints("x=-3, y=14, rows 2-5")
    [-3, 14, 2, 5]
    """
    try:
        return list(map(int, re.findall(r"(?<!\d)-?\d+", text)))
    except ValueError:
        raise InputError(TOO_LONG) from None


def paragraphs(text: str) -> list[str]:
    r"""The blocks between lines that are empty, or hold only spaces.

    >>> paragraphs("a\nb\n\nc")
    ['a\nb', 'c']
    """
    return re.split(r"\n(?:[ \t]*\n)+", re.sub(r"\n\s*\Z", "", text))


def records(pattern: str, text: str, start: int = 1) -> list[tuple[str, ...]]:
    r"""Each line's groups under a regular expression; a line that does not fit is an InputError.

    So is a number that is too long for `int`, unless it fills its line, as a row of digits does.
    `start` is the number of the first line, for a text that was cut from further down.

    >>> records(r"(\w+) x(\d+)", "pear x3\nfig x12")
    [('pear', '3'), ('fig', '12')]
    >>> records(r"(\w+) x(\d+)", "pear x3\nfig")
    Traceback (most recent call last):
    aoc.errors.InputError: line 2: 'fig' does not have the form that this day needs
    """
    fullmatch = re.compile(pattern).fullmatch
    found = []
    for number, line in enumerate(text.rstrip().split("\n"), start):
        match = fullmatch(line.strip())
        if not match:
            raise InputError(
                f"line {number}: {line[:40]!r} does not have the form that this day needs"
            )
        if len(line) > MAX_DIGITS and not line.strip().isdecimal() and _has_too_many_digits(line):
            raise InputError(f"line {number}: {TOO_LONG}")
        found.append(match.groups(""))
    return found


def int_records(pattern: str, text: str, start: int = 1) -> list[tuple[int, ...]]:
    r"""As `records`, for a pattern whose groups are all integers.

    >>> int_records(r"(\d+)x(-?\d+)", "2x3\n4x-5")
    [(2, 3), (4, -5)]
    """
    if _has_too_many_digits(text):
        raise InputError(TOO_LONG)
    return [tuple(map(int, groups)) for groups in records(pattern, text, start)]


def lines(pattern: str, text: str, start: int = 1) -> list[str]:
    r"""The lines, without spaces around them; one that does not fit the pattern is an InputError.

    >>> lines("[a-z]+", "pear \nfig")
    ['pear', 'fig']
    """
    return [groups[0] for groups in records(f"({pattern})", text, start)]


def line(pattern: str, text: str) -> str:
    """As `lines`, for an input that is a single line.

    >>> line("[()]+", "(() ")
    '(()'
    """
    first, *others = lines(pattern, text)
    if others:
        raise InputError(f"there are {len(others) + 1} lines; this day needs one")
    return first


def sections(text: str, count: int | None = None) -> list[tuple[str, int]]:
    r"""The paragraphs, each with the number of its first line, for `records`.

    Given a `count`, any other number of them is an InputError.

    >>> sections("a\nb\n\nc", 2)
    [('a\nb', 1), ('c', 4)]
    """
    blocks = paragraphs(text)
    if count is not None and len(blocks) != count:
        raise InputError(
            f"this day needs {count} sections with an empty line between, not {len(blocks)}"
        )
    found, end = [], 0
    for block in blocks:
        begin = text.index(block, end)
        found.append((block, text.count("\n", 0, begin) + 1))
        end = begin + len(block)
    return found


def _has_too_many_digits(text: str) -> bool:
    return re.search(rf"(?<!\d)\d{{{MAX_DIGITS + 1}}}", text) is not None
