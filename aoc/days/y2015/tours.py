"""Find the best round trip through every stop, for days 9 and 13.

The plain method tries all n! orders of the stops. But the best way to finish a trip depends only on
where we are and which stops are left, not on the order of the stops so far. There are only about n
* 2**n such situations, and we solve each one once. This is the Held-Karp algorithm. A round trip
can begin anywhere, so it always begins at stop 0.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import permutations

from aoc import InputError

Table = list[list[int]]  # the score from each stop to each other

MAX_STOPS = 13


def table(scores: dict[tuple[str, str], int]) -> Table:
    """Return the scores as a table, and refuse them unless every ordered pair has one."""
    names = sorted({name for pair in scores for name in pair})
    if len(names) > MAX_STOPS:
        raise InputError(f"there are {len(names)} names; this day takes at most {MAX_STOPS}")
    for a, b in permutations(names, 2):
        if (a, b) not in scores:
            raise InputError(f"no line goes from {a} to {b}; every pair needs one")
    return [[scores.get((a, b), 0) for b in names] for a in names]


def with_free_stop(scores: Table) -> Table:
    """Return the table with one more stop, which scores 0 to and from every other."""
    return [[*row, 0] for row in scores] + [[0] * (len(scores) + 1)]


def best_tour(scores: Table, best: Callable[[Iterable[int]], int]) -> int:
    """Return the score of the best round trip, where `best` is min or max."""

    @cache
    def finish(here: int, left: frozenset[int]) -> int:
        """Return the best score for visiting the stops that are left and going back to stop 0."""
        if not left:
            return scores[here][0]
        return best(scores[here][stop] + finish(stop, left - {stop}) for stop in left)

    return finish(0, frozenset(range(1, len(scores))))
