"""Graph searches. Each takes a list of starting states, and a function that returns next states."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def bfs(starts: Iterable[State], moves: Callable[[State], Iterable[State]]) -> dict[State, int]:
    """Return the fewest steps to every reachable state, nearest first, by breadth-first search.

    >>> bfs([1], lambda n: [m for m in (n + 1, n * 2) if m <= 6])
    {1: 0, 2: 1, 3: 2, 4: 2, 6: 3, 5: 3}
    """
    distance = dict.fromkeys(starts, 0)
    queue = list(distance)
    for state in queue:
        steps = distance[state] + 1
        for neighbour in moves(state):
            if neighbour not in distance:
                distance[neighbour] = steps
                queue.append(neighbour)
    return distance


def flood(starts: Iterable[State], moves: Callable[[State], Iterable[State]]) -> list[State]:
    """Return every reachable state, nearest first. This is a flood fill.

    >>> flood([0], lambda n: [(n + 4) % 10])
    [0, 4, 8, 2, 6]
    """
    covered = list(dict.fromkeys(starts))
    seen = set(covered)
    for state in covered:
        for neighbour in moves(state):
            if neighbour not in seen:
                seen.add(neighbour)
                covered.append(neighbour)
    return covered


def layers(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> Iterator[list[State]]:
    """Yield a list of the states that are 0 steps away, then those 1 step away, and so on.

    Each list is computed only when you ask for it, so there may be infinitely many states.

    >>> from itertools import islice
    >>> list(islice(layers([0], lambda n: [n - 1, n + 1]), 3))
    [[0], [-1, 1], [-2, 2]]
    """
    layer = list(dict.fromkeys(starts))
    seen = set(layer)
    while layer:
        yield layer
        previous, layer = layer, []
        for state in previous:
            for neighbour in moves(state):
                if neighbour not in seen:
                    seen.add(neighbour)
                    layer.append(neighbour)


def components(
    states: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> list[list[State]]:
    """Return the groups of states that are connected. Every move must be possible both ways.

    >>> components(range(6), lambda n: [(n + 2) % 6])
    [[0, 2, 4], [1, 3, 5]]
    """
    groups = []
    seen: set[State] = set()
    for state in states:
        if state not in seen:
            groups.append(flood([state], moves))
            seen.update(groups[-1])
    return groups


def dijkstra(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: Callable[[State], bool] | None = None,
) -> dict[State, int]:
    """Return the lowest cost of reaching each state, cheapest first, by Dijkstra's algorithm.

    `moves` returns (state, cost) pairs, and no cost may be negative. If you pass `goal`, the search
    stops at the first state for which it is true.

    >>> roads = {"a": [("b", 7), ("c", 2)], "b": [("d", 1)], "c": [("b", 3)], "d": []}
    >>> dijkstra("a", roads.get)
    {'a': 0, 'c': 2, 'b': 5, 'd': 6}
    >>> dijkstra("a", roads.get, goal=lambda town: town == "b")
    {'a': 0, 'c': 2, 'b': 5}
    """
    settled: dict[State, int] = {}
    # States of equal cost share a bucket, so the heap stays tiny and never compares states.
    buckets = {0: list(starts)}
    costs = [0]
    while costs:
        cost = heappop(costs)
        for state in buckets.pop(cost):
            if state in settled:
                continue
            settled[state] = cost
            if goal and goal(state):
                return settled
            for neighbour, step in moves(state):
                if neighbour not in settled:
                    try:
                        buckets[cost + step].append(neighbour)
                    except KeyError:
                        buckets[cost + step] = [neighbour]
                        heappush(costs, cost + step)
    return settled
