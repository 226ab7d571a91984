"""Haunted Wasteland.

Technique: cycle detection, least common multiple, Chinese remainder theorem.

We follow a repeating list of left and right turns through a network. In part 2 several ghosts do so
together, and it takes trillions of steps until they all stand on a Z at once.

As soon as a ghost begins the list of turns at a node where it has begun it before, its walk
repeats. So each ghost is followed alone until then, which gives the length of its lap and the steps
at which it is on a Z.

In real inputs a ghost is on a Z exactly at the multiples of its lap, so the answer is the least
common multiple of the laps. The puzzle does not promise that, so this solver does the general
thing. Each ghost needs the step to have a certain remainder when divided by its lap, and the
Chinese remainder theorem combines those conditions one ghost at a time.
"""

from itertools import product
from math import lcm
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import crt, line, records, sections

Network = tuple[list[int], dict[str, tuple[str, str]]]  # turns as 0 or 1; each node's two exits

MAX_COMBINATIONS = 200_000


class Walk(NamedTuple):
    """A walk that goes round the same lap for ever, after some steps that lead into it."""

    hits: set[int]  # the steps that end on a goal, until the end of the first lap
    lead_in: int  # the steps before the first lap
    period: int

    def is_hit(self, step: int) -> bool:
        """Return whether this step, however late, ends on a goal."""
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
    """Follow the turns from a node until the walk repeats, and note when it is on a goal."""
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


def first_meeting(walks: list[Walk], earliest: int) -> int:
    """Return the first step with every ghost on a goal, given that all loop from `earliest` on."""
    meetings, period = {0}, 1  # the remainders at which the ghosts so far are all on a goal
    for ghost in walks:
        hits = [step for step in ghost.hits if step > ghost.lead_in]
        if len(meetings) * len(hits) > MAX_COMBINATIONS:
            raise InputError("the ghosts are on a Z at too many steps to line them up")
        both = [crt([(a, period), (b, ghost.period)]) for a, b in product(meetings, hits)]
        meetings = {step for step in both if step is not None}
        period = lcm(period, ghost.period)
    if not meetings:
        raise InputError("the ghosts are never all on a Z at once")
    return earliest + min((step - earliest) % period for step in meetings)


@hookimpl
def part2(data: Network) -> int:
    _, nodes = data
    goals = {node for node in nodes if node.endswith("Z")}
    walks = [walk(data, node, goals) for node in nodes if node.endswith("A")]
    if not walks:
        raise InputError("no node ends in A")
    # The ghosts might meet before the last of them has settled into its laps.
    slowest = max(walks, key=lambda ghost: ghost.lead_in)
    early = [step for step in slowest.hits if all(ghost.is_hit(step) for ghost in walks)]
    return min(early) if early else first_meeting(walks, slowest.lead_in + 1)
