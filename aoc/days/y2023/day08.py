"""Haunted Wasteland: each ghost is on a Z at the multiples of one number, so they meet at the lcm.

Nothing in the rules makes that so; the real inputs are built that way. Each ghost is therefore
followed until its walk repeats, and a map without the property is refused.
"""

from math import lcm

from aoc import InputError, hookimpl
from aoc.common import records

Network = tuple[list[int], dict[str, tuple[str, str]]]  # turns as 0 or 1; each node's two exits


@hookimpl
def parse(text: str) -> Network:
    turns, _, rest = text.partition("\n\n")
    if not turns or turns.strip("LR"):
        raise InputError("line 1 must be L and R only, with an empty line after it")
    nodes = {name: (a, b) for name, a, b in records(r"(\w+) = \((\w+), (\w+)\)", rest, start=3)}
    if unknown := {name for exits in nodes.values() for name in exits} - set(nodes):
        raise InputError(f"the node {min(unknown)} is led to, but has no line")
    return ["LR".index(turn) for turn in turns], nodes


def walk(network: Network, node: str, goals: set[str]) -> tuple[list[int], int, int]:
    """The steps that end on a goal until the walk repeats, and the repeat's first and last step."""
    turns, nodes = network
    hits, steps = [], 0
    began: dict[str, int] = {}  # when a round of the turns began at this node
    while node not in began:
        began[node] = steps
        for turn in turns:
            node = nodes[node][turn]
            steps += 1
            if node in goals:
                hits.append(steps)
    return hits, began[node], steps


@hookimpl
def part1(data: Network) -> int:
    if "AAA" not in data[1]:
        raise InputError("there is no node AAA to start from")
    hits, _, _ = walk(data, "AAA", {"ZZZ"})
    if not hits:
        raise InputError("the turns never lead from AAA to ZZZ")
    return hits[0]


@hookimpl
def part2(data: Network) -> int:
    goals = {node for node in data[1] if node.endswith("Z")}
    walks = {node: walk(data, node, goals) for node in data[1] if node.endswith("A")}
    if not walks:
        raise InputError("no node ends in A")
    for start, (hits, first, last) in walks.items():
        if not hits or (last - first) % hits[0] or hits != [*range(hits[0], last + 1, hits[0])]:
            raise InputError(
                f"the ghost from {start} is not on a Z at regular steps, as it must be"
            )
    return lcm(*(hits[0] for hits, _, _ in walks.values()))
