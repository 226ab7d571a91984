"""Elves Look, Elves Say.

Technique: string processing, counting by kind.

Each round replaces every run of equal digits with its length and its digit, and we want the length
after many rounds. The plain method builds the whole string. It grows by about 30% a round, to
several million digits, which takes a few seconds.

The mathematician John Conway found that the string falls apart into pieces that never affect each
other again. Two neighbouring pieces can only interact if the last digit of one equals the first
digit of the next, for then a run would span both. A piece keeps its last digit for ever. And once
the string is a few rounds old, a piece that starts in one of these three ways keeps starting in one
of them, and so never starts with a 2:

    a single 1, and then a single other digit
    three 1s
    a single 3, and then anything but three equal digits

So it is safe to cut between a 2 and such a start. Only about a hundred different pieces ever come
up. We work out once what each turns into, and keep only a count of each.
"""

import re
from collections import Counter
from functools import cache
from itertools import groupby

from aoc import hookimpl
from aoc.common import line

SAFE_CUT = re.compile(
    r"""
    (?<=2)                    # after a 2, and before
    (?= 1 ([^1]) (?!\1)       # a single 1 and a single other digit,
      | 111                   # or three 1s,
      | 3 (?! 3 | (.)\2\2 )   # or a single 3 that three equal digits do not follow
    )
    """,
    re.VERBOSE,
)
PLAIN_ROUNDS = 6  # After these, the input's own long runs have left no trace, and cuts are safe.


@hookimpl
def parse(text: str) -> str:
    return line(r"[0-9]+", text)


def say(digits: str) -> str:
    """Return the digits after one round."""
    return "".join(f"{len(list(run))}{digit}" for digit, run in groupby(digits))


@cache
def next_pieces(piece: str) -> list[str]:
    """Return the independent pieces that a piece becomes in one round."""
    return SAFE_CUT.sub(" ", say(piece)).split()


def length_after(digits: str, rounds: int) -> int:
    """Return the number of digits after that many rounds."""
    for _ in range(min(rounds, PLAIN_ROUNDS)):
        digits = say(digits)
    pieces = Counter([digits])
    for _ in range(rounds - PLAIN_ROUNDS):
        before, pieces = pieces, Counter()
        for piece, copies in before.items():
            for new in next_pieces(piece):
                pieces[new] += copies
    return sum(len(piece) * copies for piece, copies in pieces.items())


@hookimpl
def part1(data: str, iterations: int = 40) -> int:
    return length_after(data, iterations)


@hookimpl
def part2(data: str, iterations: int = 50) -> int:
    return length_after(data, iterations)
