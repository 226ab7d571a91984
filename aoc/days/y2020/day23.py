"""Crab Cups: keep only which cup follows each one, and a move changes three entries.

The moves reach all over that table, so it is an array, which is small enough to stay in the cache.
"""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import line

MAX_CUPS = 5_000_000


@hookimpl
def parse(text: str) -> list[int]:
    labels = list(map(int, line("[1-9]{5,9}", text)))
    if sorted(labels) != list(range(1, len(labels) + 1)):
        raise InputError(f"the cups must be labelled 1 to {len(labels)}, each once")
    return labels


def play(labels: list[int], cups: int, moves: int) -> Sequence[int]:
    """The cup that follows each label in the end."""
    after = array("I", range(1, cups + 2))
    for cup, following in pairwise([*labels, len(labels) + 1]):
        after[cup] = following
    current = after[cups if cups > len(labels) else labels[-1]] = labels[0]
    for _ in range(moves):
        a = after[current]
        b = after[a]
        c = after[b]
        destination = current - 1 or cups
        while destination == a or destination == b or destination == c:  # noqa: SIM109 (quicker)
            destination = destination - 1 or cups
        after[current] = current = after[c]
        after[c] = after[destination]
        after[destination] = a
    return after


@hookimpl
def part1(data: list[int], moves: int = 100) -> str:
    after, order = play(data, len(data), moves), [1]
    while after[order[-1]] != 1:
        order.append(after[order[-1]])
    return "".join(map(str, order[1:]))


@hookimpl
def part2(data: list[int], moves: int = 10_000_000, cups: int = 1_000_000) -> int:
    if not len(data) <= cups <= MAX_CUPS:
        raise InputError(f"the parameter cups can be {len(data)} to {MAX_CUPS:,}")
    after = play(data, cups, moves)
    return after[1] * after[after[1]]
