"""Searches that stop at a goal and return the route to it, or None if it cannot be reached."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from aoc.common.search import dijkstra, flood

State = TypeVar("State", bound=Hashable)


class Route(NamedTuple, Generic[State]):
    """The result of `shortest_path` and `cheapest_path`."""

    cost: int
    states: list[State]  # from a start to the goal, both included


def shortest_path(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[State]],
    goal: Callable[[State], bool],
) -> Route[State] | None:
    """Return a route with the fewest steps to a state for which `goal` is true, or None.

    This is a breadth-first search. The route's `cost` is its number of steps.

    >>> shortest_path([1], lambda n: [n + 1, n * 2], lambda n: n == 10)
    Route(cost=4, states=[1, 2, 4, 5, 10])
    >>> shortest_path([0], lambda n: [(n + 2) % 10], lambda n: n == 5) is None
    True
    """
    came_from = {start: start for start in starts}
    queue = list(came_from)
    for state in queue:
        if goal(state):
            states = _trace(state, came_from)
            return Route(len(states) - 1, states)
        for neighbour in moves(state):
            if neighbour not in came_from:
                came_from[neighbour] = state
                queue.append(neighbour)
    return None


def cheapest_path(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: Callable[[State], bool],
    estimate: Callable[[State], int] | None = None,
) -> Route[State] | None:
    """Return the cheapest route to a state for which `goal` is true, or None.

    `moves` returns (state, cost) pairs, and no cost may be negative. This is Dijkstra's algorithm.
    It becomes A* if you pass an `estimate` of the remaining cost, which must never be too high.

    >>> roads = {"a": [("b", 7), ("c", 2)], "b": [("d", 1)], "c": [("b", 3)], "d": []}
    >>> cheapest_path("a", roads.get, lambda town: town == "d")
    Route(cost=6, states=['a', 'c', 'b', 'd'])
    """
    came_from = {start: start for start in starts}
    best = dict.fromkeys(came_from, 0)
    # States of equal priority share a bucket, so the heap stays tiny and never compares states.
    buckets = {0: list(best.items())}
    priorities = [0]
    while priorities:
        for state, cost in buckets.pop(heappop(priorities)):
            if cost > best[state]:
                continue
            if goal(state):
                return Route(cost, _trace(state, came_from))
            for neighbour, step in moves(state):
                total = cost + step
                if neighbour in best and best[neighbour] <= total:
                    continue
                best[neighbour], came_from[neighbour] = total, state
                priority = total + estimate(neighbour) if estimate else total
                if priority in buckets:
                    buckets[priority].append((neighbour, total))
                else:
                    buckets[priority] = [(neighbour, total)]
                    heappush(priorities, priority)
    return None


def _trace(state: State, came_from: Mapping[State, State]) -> list[State]:
    """Return the states from a start to this one. A start is recorded as coming from itself."""
    states = [state]
    while came_from[state] != state:
        state = came_from[state]
        states.append(state)
    return states[::-1]


class BestPaths(NamedTuple, Generic[State]):
    """The result of `best_paths`."""

    cost: int
    ends: list[State]
    before: Mapping[State, list[State]]  # the states from which a best path enters each one

    def states(self) -> list[State]:
        """Return every state that is on at least one of the cheapest paths."""
        return flood(self.ends, self.before.__getitem__)

    def paths(self) -> Iterator[list[State]]:
        """Yield each of the cheapest paths, from start to goal. There can be very many."""
        unfinished = [[end] for end in self.ends]
        while unfinished:
            path = unfinished.pop()
            if not self.before[path[0]]:
                yield path
            unfinished += [[state, *path] for state in self.before[path[0]]]


def best_paths(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: Callable[[State], bool],
) -> BestPaths[State] | None:
    """Return all the routes that tie for the lowest cost, or None. Every cost must be above 0.

    >>> roads = {"a": [("b", 1), ("c", 2), ("d", 9)], "b": [("d", 2)], "c": [("d", 1)], "d": []}
    >>> best = best_paths("a", roads.get, lambda town: town == "d")
    >>> best.cost, sorted(best.states()), sorted(map("".join, best.paths()))
    (3, ['a', 'b', 'c', 'd'], ['abd', 'acd'])
    """
    best = dict.fromkeys(starts, 0)
    before: dict[State, list[State]] = {start: [] for start in best}

    def record_moves(state: State) -> Iterator[tuple[State, int]]:
        for neighbour, step in moves(state):
            total = best[state] + step
            if neighbour not in best or total < best[neighbour]:
                best[neighbour], before[neighbour] = total, [state]
                yield neighbour, step
            elif total == best[neighbour]:
                before[neighbour].append(state)

    reached = [cost for state, cost in dijkstra(best, record_moves, goal).items() if goal(state)]
    if not reached:
        return None
    ends = [state for state, cost in best.items() if cost == reached[0] and goal(state)]
    return BestPaths(reached[0], ends, before)
