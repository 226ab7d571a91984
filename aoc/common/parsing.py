"""A small vocabulary for taking inputs apart."""

import re

from aoc.errors import InputError


def ints(text: str) -> list[int]:
    """Every integer in a text. A dash right after a digit is a range's, not a minus sign.

    >>> ints("x=-3, y=14, rows 2-5")
    [-3, 14, 2, 5]
    """
    return list(map(int, re.findall(r"(?<!\d)-?\d+", text)))


def paragraphs(text: str) -> list[str]:
    r"""The blocks between empty lines.

    >>> paragraphs("a\nb\n\nc")
    ['a\nb', 'c']
    """
    return re.split(r"\n\n+", text)


def records(pattern: str, text: str, start: int = 1) -> list[tuple[str, ...]]:
    r"""Each line's groups under a regular expression; a line that does not fit is an InputError.

    `start` is the number of the first line, for a text that was cut from further down.

    >>> records(r"(\w+) x(\d+)", "pear x3\nfig x12")
    [('pear', '3'), ('fig', '12')]
    >>> records(r"(\w+) x(\d+)", "pear x3\nfig")
    Traceback (most recent call last):
    aoc.errors.InputError: line 2: 'fig' does not have the form that this day needs
    """
    fullmatch = re.compile(pattern).fullmatch
    found = []
    for number, line in enumerate(text.split("\n"), start):
        match = fullmatch(line.strip())
        if not match:
            raise InputError(
                f"line {number}: {line[:40]!r} does not have the form that this day needs"
            )
        found.append(match.groups(""))
    return found
