"""Electromagnetic Moat: grow every bridge a component at a time, as a set of used components.

The order within a bridge does not matter, so those that use the same components are one state. A
component with two equal ports costs nothing, so it is taken as soon as it fits.
"""

from collections import defaultdict
from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import int_records, layers

Components = list[tuple[int, ...]]
Bridge = tuple[int, int, int]  # its strength, a bit for each component in it, and its free port

MAX_BRIDGES = 1_500_000


@hookimpl
def parse(text: str) -> Components:
    components = int_records(r"(\d+)/(\d+)", text)
    if not any(0 in ports for ports in components):
        raise InputError("no component has a port of type 0 to start the bridge")
    return components


def bridges(components: Components) -> Iterator[list[Bridge]]:
    """The bridges of 0, 1, 2... components."""
    fitting = defaultdict(list)
    for i, (a, b) in sorted(enumerate(components), key=lambda item: len(set(item[1]))):
        for port, other in {(a, b), (b, a)}:
            fitting[port].append((1 << i, other))

    def extend(bridge: Bridge) -> Iterator[Bridge]:
        strength, used, port = bridge
        for bit, other in fitting[port]:  # those with equal ports come first
            if not used & bit:
                yield strength + port + other, used | bit, other
                if other == port:
                    return

    built = 0
    for layer in layers([(0, 0, 0)], extend):
        built += len(layer)
        if built > MAX_BRIDGES:
            raise InputError(f"the components make more than {MAX_BRIDGES:,} bridges")
        yield layer


@hookimpl
def part1(data: Components) -> int:
    strength, _, _ = max(map(max, bridges(data)))
    return strength


@hookimpl
def part2(data: Components) -> int:
    *_, (strength, _, _) = map(max, bridges(data))
    return strength
