"""Snowverload.

Technique: minimum cut, breadth-first search.

Cutting three wires splits a network into two groups, and we want their sizes. There are far too
many sets of three wires to try.

The fewest wires that separate two places equals the most paths between them that share no wire.
This is the max-flow min-cut theorem. We find such paths one at a time by breadth-first search,
letting a new path run backward along an old one, which in effect reroutes it. If a fourth path
exists, the two places are in the same group. If not, the three wires are used up, and what the
search can still reach is exactly one group.

We take the components in order of distance from the first, and look for paths from each to any of
those taken before it. Those are close by, so four paths are found almost at once, except for the
first component on the far side of the cut. Going on to the end confirms that there is no second way
to cut.
"""

from collections import defaultdict
from itertools import pairwise

from aoc import InputError, hookimpl
from aoc.common import flood, records, shortest_path

Wiring = dict[str, list[str]]

CUT = 3


@hookimpl
def parse(text: str) -> Wiring:
    wiring: Wiring = defaultdict(list)
    for number, (name, others) in enumerate(records(r"(\w+):((?: \w+)+)", text), 1):
        for other in others.split():
            if other == name or other in wiring[name]:
                raise InputError(f"line {number}: {name} is wired to itself, or twice to {other}")
            wiring[name].append(other)
            wiring[other].append(name)
    return wiring


def use_path(free: Wiring, path: list[str]) -> None:
    """Use up each wire of a path in its direction, and let a later path undo that by going back."""
    for a, b in pairwise(path):
        free[a] = free[a].copy()  # the lists are shared with the original wiring
        free[a].remove(b)
        free[b] = [*free[b], a]


def group_size(wiring: Wiring, source: str, sinks: set[str]) -> int | None:
    """Return the size of the source's group, or None if CUT wires cannot part it from the sinks."""
    free = wiring.copy()  # the steps that a further path may still take

    def is_beside_a_sink(name: str) -> bool:
        return not sinks.isdisjoint(free[name])

    paths = 0
    while route := shortest_path([source], free.__getitem__, is_beside_a_sink):
        paths += 1
        if paths > CUT:
            return None
        sink = min(sinks.intersection(free[route.states[-1]]))
        use_path(free, [*route.states, sink])
    group = flood([source], free.__getitem__)
    # Whatever is not in the group must still reach a sink, or there is a second cut.
    rest = flood(sinks, lambda name: [other for other in wiring[name] if name in free[other]])
    if paths < CUT or len(group) + len(rest) < len(wiring):
        raise InputError(f"{source} can be cut off by fewer than {CUT} wires, or in several ways")
    return len(group)


@hookimpl
def part1(data: Wiring) -> int:
    first, *others = flood([min(data)], data.__getitem__)
    if len(others) + 1 < len(data):
        raise InputError("the components are in several groups before any wire is cut")
    taken, sizes = {first}, []
    for name in others:
        if size := group_size(data, name, taken):
            sizes.append(size)
        taken.add(name)
    if len(sizes) != 1:
        raise InputError(f"there must be exactly one way to part the components at {CUT} wires")
    return sizes[0] * (len(data) - sizes[0])
