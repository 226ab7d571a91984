"""Passage Pathing.

Technique: depth-first search, memoization.

We count the paths from start to end that visit each small cave at most once. In part 2, one small
cave per path may be visited twice.

A depth-first search could walk every path. But the number of ways to finish a path depends only on
the current cave, on the set of small caves already visited, and on whether the second visit is
still available. Caching the count for each such state means that the paths are counted without
being listed. The count is finite because no two big caves are joined.
"""

from functools import cache

from aoc import InputError, hookimpl
from aoc.common import records

Caves = dict[str, set[str]]

NAME = "([a-z]+|[A-Z]+)"
MAX_SMALL_CAVES = 14


@hookimpl
def parse(text: str) -> Caves:
    caves: Caves = {}
    for number, (a, b) in enumerate(records(f"{NAME}-{NAME}", text), 1):
        if a.isupper() and b.isupper():
            raise InputError(f"line {number}: two big caves are joined, so the paths never end")
        if a == b or b in caves.get(a, ()):
            raise InputError(f"line {number}: {a} and {b} are joined already")
        caves.setdefault(a, set()).add(b)
        caves.setdefault(b, set()).add(a)
    for name in "start", "end":
        if name not in caves:
            raise InputError(f"no passage leads to the cave {name}")
    if sum(map(str.islower, caves)) > MAX_SMALL_CAVES:
        raise InputError(f"there are over {MAX_SMALL_CAVES} small caves, which is the limit")
    return caves


def count_paths(caves: Caves, allow_revisit: bool) -> int:
    """Return the number of paths from start to end."""

    @cache
    def paths_from(cave: str, visited: frozenset[str], may_revisit: bool) -> int:
        if cave == "end":
            return 1
        if cave in visited:
            if not may_revisit or cave == "start":
                return 0
            may_revisit = False
        if cave.islower():
            visited |= {cave}
        return sum(paths_from(other, visited, may_revisit) for other in caves[cave])

    return paths_from("start", frozenset(), allow_revisit)


@hookimpl
def part1(data: Caves) -> int:
    return count_paths(data, allow_revisit=False)


@hookimpl
def part2(data: Caves) -> int:
    return count_paths(data, allow_revisit=True)
