"""Corporate Policy: build passwords in order, a letter at a time, and drop each hopeless start.

A new letter can make a pair or lengthen a straight, but not both. That tells how many more
letters a start needs at least.
"""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from aoc import InputError, hookimpl
from aoc.common import line

LETTERS = [letter for letter in ascii_lowercase if letter not in "iol"]


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{8}", text)


def letters_needed(start: str) -> int:
    for_pairs = max(0, 2 - len(set(re.findall(r"(.)\1", start))))
    if any(start[i : i + 3] in ascii_lowercase for i in range(len(start) - 2)):
        return for_pairs
    return for_pairs + (1 if start[-2:] in ascii_lowercase else 2)


def passwords(old: str, start: str = "") -> Iterator[str]:
    """The valid passwords after the old one that have this start, in order."""
    if start < old[: len(start)] or len(start) + letters_needed(start) > len(old):
        return
    if len(start) < len(old):
        for letter in LETTERS:
            yield from passwords(old, start + letter)
    elif start != old:
        yield start


def renew(old: str) -> str:
    new = next(passwords(old), None)
    if new is None:
        raise InputError(f"no valid password comes after {old}")
    return new


@hookimpl
def part1(data: str) -> str:
    return renew(data)


@hookimpl
def part2(data: str) -> str:
    return renew(renew(data))
