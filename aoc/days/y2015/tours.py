"""The best round trip through every stop, for days 9 and 13.

This is the Held-Karp method: of all the ways to have visited a set of stops and to stand at one of
them, only the best is worth going on with.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import permutations

from aoc import InputError

Table = list[list[int]]  # the score from each stop to each other

MAX_STOPS = 13


def table(scores: dict[tuple[str, str], int]) -> Table:
    """The scores by the stops' numbers. Every ordered pair of names must have one."""
    names = sorted({name for pair in scores for name in pair})
    if len(names) > MAX_STOPS:
        raise InputError(f"there are {len(names)} names; this day takes at most {MAX_STOPS}")
    for a, b in permutations(names, 2):
        if (a, b) not in scores:
            raise InputError(f"no line goes from {a} to {b}; every pair needs one")
    return [[scores.get((a, b), 0) for b in names] for a in names]


def with_free_stop(scores: Table) -> Table:
    """One more stop, which scores nothing. A round trip is then an open route through the rest."""
    return [[*row, 0] for row in scores] + [[0] * (len(scores) + 1)]


def best_tour(scores: Table, best: Callable[[Iterable[int]], int]) -> int:
    """The score of the best round trip, where `best` is min or max."""

    @cache
    def finish(here: int, left: frozenset[int]) -> int:
        if not left:
            return scores[here][0]
        return best(scores[here][stop] + finish(stop, left - {stop}) for stop in left)

    return finish(0, frozenset(range(1, len(scores))))
