"""Snowverload: components on different sides are joined by just three paths that share no wire.

Take the components one by one, and push paths from each to those taken before it (maximum flow).
Four fit, and are soon found, for all but the first component on the far side of the cut. What that
one can still reach after three paths is its group. Going on to the end shows that no other cut is
as small.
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


def group_size(wiring: Wiring, source: str, sinks: set[str]) -> int | None:
    """The size of the source's side, or None if CUT wires cannot part it from the sinks."""
    free = wiring.copy()  # a path uses up its way along a wire, and adds a way back

    def is_beside_a_sink(name: str) -> bool:
        return not sinks.isdisjoint(free[name])

    paths = 0
    while route := shortest_path([source], free.__getitem__, is_beside_a_sink):
        if (paths := paths + 1) > CUT:
            return None
        sink = min(sinks.intersection(free[route.states[-1]]))
        for a, b in pairwise([*route.states, sink]):
            free[a], free[b] = free[a].copy(), [*free[b], a]
            free[a].remove(b)
    size = len(flood([source], free.__getitem__))
    rest = flood(sinks, lambda name: [other for other in wiring[name] if name in free[other]])
    if paths < CUT or size + len(rest) < len(wiring):
        raise InputError(f"{source} can be cut off by fewer than {CUT} wires, or in several ways")
    return size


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
