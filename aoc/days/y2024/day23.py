"""LAN Party.

Technique: sets, maximum clique, backtracking.

Part 1 counts triangles in a network. The third corners of the triangles on a link are the
neighbours that its two ends share.

Part 2 wants the largest clique, a group in which everyone is linked to everyone else. We use the
Bron-Kerbosch search. It grows a group while keeping its candidates, the computers that are linked
to all of it, and adding one narrows the candidates down to that one's neighbours.

Not every candidate needs a branch. Pick one of them as the pivot. A group that adds only neighbours
of the pivot could take the pivot too, so it is not the largest. It is therefore enough to branch on
the pivot and on the candidates that are not linked to it, and we choose the pivot that leaves the
fewest.
"""

from aoc import InputError, hookimpl
from aoc.common import records

Network = dict[str, set[str]]

MAX_GROUPS = 200_000


@hookimpl
def parse(text: str) -> Network:
    links: Network = {}
    for number, (a, b) in enumerate(records("([a-z]{2})-([a-z]{2})", text), 1):
        if a == b:
            raise InputError(f"line {number}: {a} is linked to itself")
        links.setdefault(a, set()).add(b)
        links.setdefault(b, set()).add(a)
    return links


@hookimpl
def part1(data: Network) -> int:
    triangles = set()
    for a in data:
        if a.startswith("t"):
            for b in data[a]:
                triangles |= {frozenset((a, b, c)) for c in data[a] & data[b]}
    return len(triangles)


def largest_groups(links: Network) -> list[list[str]]:
    """Return every group of the largest size in which all computers are linked to each other."""
    largest: list[list[str]] = [[]]
    growing: list[tuple[list[str], set[str]]] = [([], set(links))]
    for _ in range(MAX_GROUPS):
        if not growing:
            return largest
        group, candidates = growing.pop()
        if len(group) + len(candidates) < len(largest[0]):  # it can no longer catch up
            continue
        if not candidates:
            largest = [group] if len(group) > len(largest[0]) else [*largest, group]
            continue
        pivot = max(candidates, key=lambda name: len(links[name] & candidates))
        for name in candidates - links[pivot]:
            growing.append(([*group, name], candidates & links[name]))
            candidates.remove(name)  # the groups that hold it are now taken care of
    raise InputError(f"the network is too dense: the search stops at {MAX_GROUPS} groups")


@hookimpl
def part2(data: Network) -> str:
    party, *others = largest_groups(data)
    if others:
        raise InputError(f"{len(others) + 1} groups of {len(party)} tie for the largest")
    return ",".join(sorted(party))
