"""Skipping ahead through a process that repeats itself."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def advance(state: State, step: Callable[[State], State], times: int) -> State:
    """Return the state after calling `step` that many times, skipping ahead once a state repeats.

    >>> advance(1, lambda n: n * 2 % 100, 10**18)
    76
    """
    first_seen: dict[State, int] = {}
    for now in range(times):
        start = first_seen.setdefault(state, now)
        if start < now:
            return list(first_seen)[start + (times - start) % (now - start)]
        state = step(state)
    return state


def extrapolate(history: Iterable[tuple[Hashable, int]], time: int) -> int:
    """Return the value that a running total will have at a time too far away to simulate.

    `history` yields (state, total) for the times 0, 1, 2 and so on. It is read until a state
    repeats. From then on, the total is taken to grow by the same amount in every cycle.

    >>> from itertools import count
    >>> extrapolate(((t % 3, t // 3 * 10 + t % 3) for t in count()), 3_000_001)
    10000001
    """
    first_seen: dict[Hashable, int] = {}
    totals = []
    for now, (state, total) in enumerate(history):
        if now == time:
            return total
        totals.append(total)
        start = first_seen.setdefault(state, now)
        if start < now:
            laps, rest = divmod(time - start, now - start)
            return totals[start + rest] + laps * (total - totals[start])
    raise ValueError("the history ended before any state repeated")
