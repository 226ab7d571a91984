"""LAN Party: triangles come from shared neighbours, and the party from the Bron-Kerbosch search.

That search grows a group from the computers that are linked to all of it. It picks one of them as
a pivot: a group that cannot grow holds either the pivot or a computer that is not linked to it.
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
    chiefs = (name for name in data if name.startswith("t"))
    return len({frozenset((a, b, c)) for a in chiefs for b in data[a] for c in data[a] & data[b]})


def largest_groups(links: Network) -> list[list[str]]:
    largest: list[list[str]] = [[]]
    growing: list[tuple[list[str], set[str]]] = [([], set(links))]
    for _ in range(MAX_GROUPS):
        if not growing:
            return largest
        group, candidates = growing.pop()
        if len(group) + len(candidates) < len(largest[0]):
            continue
        if not candidates:
            largest = [group] if len(group) > len(largest[0]) else [*largest, group]
            continue
        pivot = max(candidates, key=lambda name: len(links[name] & candidates))
        for name in candidates - links[pivot]:
            growing.append(([*group, name], candidates & links[name]))
            candidates.remove(name)
    raise InputError(f"the network is too dense: the search stops at {MAX_GROUPS} groups")


@hookimpl
def part2(data: Network) -> str:
    party, *others = largest_groups(data)
    if others:
        raise InputError(f"{len(others) + 1} groups of {len(party)} tie for the largest")
    return ",".join(sorted(party))
