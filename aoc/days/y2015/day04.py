"""The Ideal Stocking Stuffer.

Technique: brute force.

We want the first number that, written after a key, gives an MD5 hash that starts with five zeros,
and then six. A hash is designed to be unpredictable, so there is nothing better than to try the
numbers in order. About one in a million has five zeros, and one in sixteen million has six.
`mining.py` hashes them in batches, on several cores.
"""

from contextlib import closing

from aoc import hookimpl
from aoc.common import line

from ..mining import mine


@hookimpl
def parse(text: str) -> str:
    return line(r"[a-z]{1,32}", text)


def first_coin(key: str, zeros: int) -> int:
    """Return the first positive number whose hash starts with that many zeros."""
    with closing(mine(key, zeros)) as coins:
        return next(number for number, _ in coins if number > 0)


@hookimpl
def part1(data: str, zeros: int = 5) -> int:
    return first_coin(data, zeros)


@hookimpl
def part2(data: str, zeros: int = 6) -> int:
    return first_coin(data, zeros)
