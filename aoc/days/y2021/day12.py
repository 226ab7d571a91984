"""Passage Pathing: the paths are counted, and never listed.

Those onward depend only on the cave, the small caves behind, and whether a second visit is still to
spare. So they are counted once for each of those.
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


def count_paths(caves: Caves, spare_visit: bool) -> int:
    @cache
    def onward(cave: str, visited: frozenset[str], spare: bool) -> int:
        if cave == "end":
            return 1
        if cave in visited:
            if not spare or cave == "start":
                return 0
            spare = False
        if cave.islower():
            visited |= {cave}
        return sum(onward(other, visited, spare) for other in caves[cave])

    return onward("start", frozenset(), spare_visit)


@hookimpl
def part1(data: Caves) -> int:
    return count_paths(data, spare_visit=False)


@hookimpl
def part2(data: Caves) -> int:
    return count_paths(data, spare_visit=True)
