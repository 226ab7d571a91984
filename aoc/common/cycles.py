"""Skipping ahead through a process that repeats itself."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def advance(state: State, step: Callable[[State], State], times: int) -> State:
    """The state after that many steps, of which no more are taken than it needs to repeat.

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
    """A total that grows by the same amount each time round a cycle, at a far time.

    `history` gives the state and the total at times 0, 1, 2...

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
    raise ValueError("the history ends before it repeats")
