"""Snowverload: two components on different sides are joined by just three paths that share no wire.

So push paths from one component to another until no more fit (maximum flow). If that ends at three,
what can still be reached is one of the groups. The farthest component is tried first, as it is
nearly always on the other side.
"""

from collections import defaultdict

from aoc import InputError, hookimpl
from aoc.common import bfs, records

Wiring = dict[str, set[str]]

CUT = 3


@hookimpl
def parse(text: str) -> Wiring:
    wiring: Wiring = defaultdict(set)
    for name, others in records(r"(\w+):((?: \w+)+)", text):
        for other in others.split():
            wiring[name].add(other)
            wiring[other].add(name)
    return wiring


def group_size(wiring: Wiring, source: str, sink: str) -> int | None:
    """The size of the source's side, if it takes exactly CUT wires to part it from the sink."""
    free = {name: set(others) for name, others in wiring.items()}  # the ways that can carry more
    for paths in range(CUT + 1):
        distance = bfs([source], free.__getitem__)
        if sink not in distance:
            return len(distance) if paths == CUT else None
        to = sink
        while to != source:
            via = next(
                n for n in wiring[to] if to in free[n] and distance.get(n) == distance[to] - 1
            )
            if via in free[to]:
                free[via].remove(to)
            else:  # this undoes a path that ran the other way
                free[to].add(via)
            to = via
    return None


@hookimpl
def part1(data: Wiring) -> int:
    source, *others = bfs([min(data)], lambda name: sorted(data[name]))
    if len(others) + 1 < len(data):
        raise InputError("the components are in several groups before any wire is cut")
    for sink in reversed(others):
        if size := group_size(data, source, sink):
            return size * (len(data) - size)
    raise InputError(f"no {CUT} wires part the components into two groups")
