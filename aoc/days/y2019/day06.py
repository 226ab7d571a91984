"""Universal Orbit Map: the orbits form a tree, and both answers are distances in it."""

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
