"""Searches that stop at a goal and give the way there, or None if there is no way."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from aoc.common.search import dijkstra, flood

State = TypeVar("State", bound=Hashable)


class Route(NamedTuple, Generic[State]):
    cost: int
    states: list[State]  # from a start to the goal, both included


def shortest_path(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[State]],
    goal: Callable[[State], bool],
) -> Route[State] | None:
    """A route of the fewest steps to a state that satisfies `goal`. Its cost is its steps.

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
    """A route of the least cost; `moves` gives (state, cost) pairs, and no cost may be negative.

    With an `estimate` of the cost that is left, which must never be too high, this is A*.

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
    """The states from a start, which came from itself, to this one."""
    states = [state]
    while came_from[state] != state:
        state = came_from[state]
        states.append(state)
    return states[::-1]


class BestPaths(NamedTuple, Generic[State]):
    cost: int
    ends: list[State]
    before: Mapping[State, list[State]]  # the states from which a best path enters each one

    def states(self) -> list[State]:
        """Every state that is on a best path."""
        return flood(self.ends, self.before.__getitem__)

    def paths(self) -> Iterator[list[State]]:
        """Each best path, from its start. There can be very many."""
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
    """All the routes of the least cost. Every move must cost more than nothing.

    >>> roads = {"a": [("b", 1), ("c", 2), ("d", 9)], "b": [("d", 2)], "c": [("d", 1)], "d": []}
    >>> best = best_paths("a", roads.get, lambda town: town == "d")
    >>> best.cost, sorted(best.states()), sorted(map("".join, best.paths()))
    (3, ['a', 'b', 'c', 'd'], ['abd', 'acd'])
    """
    best = dict.fromkeys(starts, 0)
    before: dict[State, list[State]] = {start: [] for start in best}

    def noted_moves(state: State) -> Iterator[tuple[State, int]]:
        for neighbour, step in moves(state):
            total = best[state] + step
            if neighbour not in best or total < best[neighbour]:
                best[neighbour], before[neighbour] = total, [state]
                yield neighbour, step
            elif total == best[neighbour]:
                before[neighbour].append(state)

    reached = [cost for state, cost in dijkstra(best, noted_moves, goal).items() if goal(state)]
    if not reached:
        return None
    ends = [state for state, cost in best.items() if cost == reached[0] and goal(state)]
    return BestPaths(reached[0], ends, before)
