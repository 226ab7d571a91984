"""Haunted Wasteland: follow each ghost until its walk repeats, and line the repeats up.

Once it repeats, a ghost is on a Z at certain remainders of its period, and the Chinese remainder
theorem finds the steps that suit them all. In the real inputs that is just the periods' lcm.
"""

from itertools import product
from math import lcm
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import crt, line, records, sections

Network = tuple[list[int], dict[str, tuple[str, str]]]  # turns as 0 or 1; each node's two exits

MAX_COMBINATIONS = 200_000


class Walk(NamedTuple):
    hits: set[int]  # the steps that end on a goal, until the end of the first lap
    lead_in: int  # the steps before the first lap
    period: int

    def is_hit(self, step: int) -> bool:
        laps = max(0, step - self.lead_in - 1) // self.period
        return step - laps * self.period in self.hits


@hookimpl
def parse(text: str) -> Network:
    (top, _), (bottom, start) = sections(text, 2)
    turns = ["LR".index(turn) for turn in line("[LR]+", top)]
    rows = records(r"(\w+) = \((\w+), (\w+)\)", bottom, start)
    nodes = {name: (left, right) for name, left, right in rows}
    if len(nodes) < len(rows):
        raise InputError("a node has more than one line")
    if unknown := {name for exits in nodes.values() for name in exits} - set(nodes):
        raise InputError(f"the node {min(unknown)} is led to, but has no line")
    return turns, nodes


def walk(network: Network, node: str, goals: set[str]) -> Walk:
    turns, nodes = network
    hits, steps = set(), 0
    began: dict[str, int] = {}  # when a round of the turns began at this node
    while node not in began:
        began[node] = steps
        for turn in turns:
            node = nodes[node][turn]
            steps += 1
            if node in goals:
                hits.add(steps)
    return Walk(hits, began[node], steps - began[node])


@hookimpl
def part1(data: Network) -> int:
    if "AAA" not in data[1]:
        raise InputError("there is no node AAA to start from")
    hits = walk(data, "AAA", {"ZZZ"}).hits
    if not hits:
        raise InputError("the turns never lead from AAA to ZZZ")
    return min(hits)


@hookimpl
def part2(data: Network) -> int:
    goals = {node for node in data[1] if node.endswith("Z")}
    walks = [walk(data, node, goals) for node in data[1] if node.endswith("A")]
    if not walks:
        raise InputError("no node ends in A")
    slowest = max(walks, key=lambda ghost: ghost.lead_in)
    if early := [step for step in slowest.hits if all(ghost.is_hit(step) for ghost in walks)]:
        return min(early)
    meetings, period = {0}, 1  # the remainders at which the ghosts so far are all on a Z
    for ghost in walks:
        hits = [step for step in ghost.hits if step > ghost.lead_in]
        if len(meetings) * len(hits) > MAX_COMBINATIONS:
            raise InputError("the ghosts are on a Z at too many steps to line them up")
        both = (crt([(a, period), (b, ghost.period)]) for a, b in product(meetings, hits))
        meetings, period = {step for step in both if step is not None}, lcm(period, ghost.period)
    if not meetings:
        raise InputError("the ghosts are never all on a Z at once")
    first = slowest.lead_in + 1
    return first + min((step - first) % period for step in meetings)
