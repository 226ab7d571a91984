"""Universal Orbit Map.

Technique: tree traversal, breadth-first search.

Every object orbits exactly one other, so the map is a tree with COM at its root. An object's direct
and indirect orbits are as many as its distance from the root, and part 1 adds up those distances.
Part 2 is the distance between the objects that YOU and SAN orbit. One breadth-first search, which
follows orbits in both directions, gives each.
"""

from collections import defaultdict

from aoc import InputError, hookimpl
from aoc.common import bfs, records

Orbits = dict[str, str]  # what each object goes round


@hookimpl
def parse(text: str) -> Orbits:
    orbits: Orbits = {}
    for number, (centre, name) in enumerate(records(r"(\w+)\)(\w+)", text), 1):
        if name in orbits or name == "COM":
            raise InputError(f"line {number}: {name} has one orbit too many")
        orbits[name] = centre
    if adrift := orbits.keys() - distances(orbits, "COM").keys():
        raise InputError(f"no chain of orbits leads from {min(adrift)} to COM")
    return orbits


def distances(orbits: Orbits, start: str) -> dict[str, int]:
    """Return how many orbits away from `start` each object is."""
    beside = defaultdict(list)
    for name, centre in orbits.items():
        beside[name].append(centre)
        beside[centre].append(name)
    return bfs([start], beside.__getitem__)


@hookimpl
def part1(data: Orbits) -> int:
    return sum(distances(data, "COM").values())


@hookimpl
def part2(data: Orbits) -> int:
    for name in "YOU", "SAN":
        if name not in data:
            raise InputError(f"{name} is not in orbit")
    return distances(data, data["YOU"])[data["SAN"]]
