"""Electromagnetic Moat.

Technique: breadth-first search, bitmask.

Components with two ports are chained like dominoes, and we want the strongest bridge, and then the
strongest of the longest. There is no quick rule for this, so we build all bridges, one component at
a time. A breadth-first search gives them in layers by length, and part 2 looks only at the last
layer.

Two things keep the number down. The order within a bridge does not matter for what can follow, so a
state is just the set of used components, as a bitmask, with the free port and the strength. And a
component with two equal ports adds length and strength without changing the free port, so it is
always taken as soon as it fits.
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
    """Yield the bridges of 0, 1, 2... components, as a list for each length."""
    # For each port, the bit and the other port of every component that fits it.
    fitting: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for i, (a, b) in enumerate(components):
        if a == b:
            fitting[a].insert(0, (1 << i, a))
        else:
            fitting[a].append((1 << i, b))
            fitting[b].append((1 << i, a))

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


def strongest(layer: list[Bridge]) -> int:
    """Return the greatest strength of these bridges."""
    strength, _, _ = max(layer)
    return strength


@hookimpl
def part1(data: Components) -> int:
    return max(strongest(layer) for layer in bridges(data))


@hookimpl
def part2(data: Components) -> int:
    strongest_by_length = [strongest(layer) for layer in bridges(data)]
    return strongest_by_length[-1]
