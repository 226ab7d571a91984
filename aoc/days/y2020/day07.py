"""Handy Haversacks.

Technique: flood fill, topological sort, dynamic programming.

The rules say which bags each colour of bag holds, which makes a graph without cycles. Part 1 asks
which colours can hold ours at any depth. We reverse the edges, and count all that can be reached
from our bag.

Part 2 counts the bags inside ours. Each inner bag counts as itself plus its own contents. We sort
the colours so that a bag comes after all that it holds, and so each colour's total is worked out
just once, however many ways lead to it.
"""

import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import flood, records

Rules = dict[str, dict[str, int]]  # colour -> how many of each colour it holds; innermost first

COLOUR = "[a-z]+ [a-z]+"
CONTENT = rf"[1-9]\d* {COLOUR} bags?"
RULE = rf"({COLOUR}) bags contain (no other bags|{CONTENT}(?:, {CONTENT})*)\."


@hookimpl
def parse(text: str, bag: str = "shiny gold") -> Rules:
    rules: Rules = {}
    for number, (colour, listed) in enumerate(records(RULE, text), 1):
        contents = re.findall(r"(\d+) ([a-z ]+) bag", listed)
        if colour in rules or len({inner for _, inner in contents}) < len(contents):
            raise InputError(f"line {number}: a second rule, or a colour twice, for {colour} bags")
        rules[colour] = {inner: int(n) for n, inner in contents}
    if missing := {bag}.union(*rules.values()) - rules.keys():
        raise InputError(f"there is no rule for {min(missing)} bags")
    try:
        return {colour: rules[colour] for colour in TopologicalSorter(rules).static_order()}
    except CycleError as error:
        raise InputError(f"a {error.args[1][0]} bag would have to hold itself") from None


@hookimpl
def part1(data: Rules, bag: str = "shiny gold") -> int:
    holders = defaultdict(list)
    for colour, contents in data.items():
        for inner in contents:
            holders[inner].append(colour)
    return len(flood(holders[bag], holders.__getitem__))


@hookimpl
def part2(data: Rules, bag: str = "shiny gold") -> int:
    inside: dict[str, int] = {}
    for colour, contents in data.items():
        inside[colour] = sum(n * (1 + inside[inner]) for inner, n in contents.items())
    return inside[bag]
