"""Corporate Policy.

Technique: backtracking.

We want the next password in alphabetical order that has a straight of three letters, two different
pairs, and no forbidden letter. The plain method counts upward like an odometer and tests each
password, often hundreds of thousands of them.

We build passwords a letter at a time instead, in alphabetical order, and give up on a prefix as
soon as it is hopeless. A new letter can complete a pair or lengthen a straight, but never both, so
it is easy to tell how many more letters a prefix needs at least. If there is no room for them,
every password with that prefix is skipped at once.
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


def letters_needed(prefix: str) -> int:
    """Return a lower bound on the letters that must be added to make a valid password."""
    paired_letters = set(re.findall(r"(.)\1", prefix))
    for_pairs = max(0, 2 - len(paired_letters))
    if any(prefix[i : i + 3] in ascii_lowercase for i in range(len(prefix) - 2)):
        for_straight = 0
    elif prefix[-2:] in ascii_lowercase:
        for_straight = 1
    else:
        for_straight = 2
    return for_pairs + for_straight


def passwords(old: str, prefix: str = "") -> Iterator[str]:
    """Yield, in order, the valid passwords that have this prefix and come after the old one."""
    is_too_early = prefix < old[: len(prefix)]
    if is_too_early or len(prefix) + letters_needed(prefix) > len(old):
        return
    if len(prefix) < len(old):
        for letter in LETTERS:
            yield from passwords(old, prefix + letter)
    elif prefix != old:
        yield prefix


def renew(old: str) -> str:
    """Return the first valid password after the old one."""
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
