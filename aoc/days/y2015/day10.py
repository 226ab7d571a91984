"""Elves Look, Elves Say: cut the sequence into pieces that never touch again, and count each kind.

A piece keeps its last digit for ever. Conway showed that, once a sequence is a few rounds old,
what starts with one of these goes on starting with one of them, and so never with a 2:

    a single 1 and then a single other digit; three 1s; a single 3 and then no three of a kind

So a cut between a 2 and such a start is safe. Only about a hundred kinds of piece ever come up.
"""

import re
from collections import Counter
from functools import cache
from itertools import groupby

from aoc import hookimpl
from aoc.common import line

SAFE_CUT = re.compile(r"(?<=2)(?=1([^1])(?!\1)|111|3(?!3|(.)\2\2))")
YOUNG = 6  # rounds, after which the input's own long runs have left no trace


@hookimpl
def parse(text: str) -> str:
    return line(r"[0-9]+", text)


def say(digits: str) -> str:
    return "".join(f"{len(list(run))}{digit}" for digit, run in groupby(digits))


@cache
def next_pieces(piece: str) -> list[str]:
    return SAFE_CUT.sub(" ", say(piece)).split()


def length_after(digits: str, rounds: int) -> int:
    for _ in range(min(rounds, YOUNG)):
        digits = say(digits)
    pieces = Counter([digits])
    for _ in range(rounds - YOUNG):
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
