"""Handy Haversacks: the rules are a graph, flooded up for part 1 and summed down for part 2.

The sum goes in dependency order, so each colour is counted once, however deep the nesting.
"""

import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import flood, records

Rules = dict[str, dict[str, int]]  # colour -> how many of each colour it holds


@hookimpl
def parse(text: str) -> Rules:
    rules: Rules = defaultdict(dict)
    for colour, contents in records(r"(.+?) bags contain (.+)\.", text):
        rules[colour] = {inner: int(n) for n, inner in re.findall(r"(\d+) (.+?) bag", contents)}
    return rules


@hookimpl
def part1(data: Rules, bag: str = "shiny gold") -> int:
    holders = defaultdict(list)
    for colour, contents in data.items():
        for inner in contents:
            holders[inner].append(colour)
    return len(flood(holders[bag], holders.__getitem__))


@hookimpl
def part2(data: Rules, bag: str = "shiny gold") -> int:
    needed = {colour: data[colour] for colour in flood([bag], data.__getitem__)}
    inside: dict[str, int] = {}
    try:
        for colour in TopologicalSorter(needed).static_order():
            inside[colour] = sum(n * (1 + inside[inner]) for inner, n in data[colour].items())
    except CycleError as error:
        raise InputError(f"a {error.args[1][0]} bag would have to hold itself") from None
    return inside[bag]
