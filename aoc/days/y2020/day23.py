"""Crab Cups.

Technique: linked list, simulation.

Cups stand in a circle, and each move takes out three and puts them back behind the cup with the
next lower label. With a million cups and ten million moves, we can afford neither to search for
that cup nor to shift the others along.

So we never store positions, only which label follows each label. That is a linked list in which any
cup is found at once by its label, and a move changes just three entries. The moves reach all over
the table, so it is an array, which is more compact than a list and suits the processor's cache
better.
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
    """Play the moves, and return the table of the label that follows each label."""
    after = array("I", range(1, cups + 2))  # The extra cups are each followed by the next.
    for cup, following in pairwise([*labels, len(labels) + 1]):
        after[cup] = following
    last = cups if cups > len(labels) else labels[-1]
    current = after[last] = labels[0]
    for _ in range(moves):
        a = after[current]  # a, b and c are the three cups that are picked up.
        b = after[a]
        c = after[b]
        destination = current - 1 or cups  # Below 1, it wraps round to the highest label.
        while destination == a or destination == b or destination == c:  # noqa: SIM109 (quicker)
            destination = destination - 1 or cups
        after[current] = following = after[c]
        after[c] = after[destination]
        after[destination] = a
        current = following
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
