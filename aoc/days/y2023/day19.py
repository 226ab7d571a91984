"""Aplenty: send boxes of ratings through the workflows, cutting each box in two at every rule.

A single part is a box one rating wide, so both halves of the puzzle are one count.
"""

import re
from math import prod

from aoc import InputError, hookimpl
from aoc.common import records

Box = dict[str, range]
Rule = tuple[str, str, int, str]  # category, comparison, limit, target
Workflows = dict[str, tuple[list[Rule], str]]  # the rules, and where everything else goes
System = tuple[Workflows, list[dict[str, int]]]

RULE = r"([xmas])([<>])(\d+):(\w+),"


@hookimpl
def parse(text: str) -> System:
    top, _, bottom = text.partition("\n\n")
    workflows = {}
    for name, rules, *_, last in records(rf"(\w+)\{{((?:{RULE})*)(\w+)\}}", top):
        workflows[name] = [(c, op, int(n), to) for c, op, n, to in re.findall(RULE, rules)], last
    form = r"\{x=(\d+),m=(\d+),a=(\d+),s=(\d+)\}"
    ratings = records(form, bottom, start=top.count("\n") + 3) if bottom else []
    return workflows, [dict(zip("xmas", map(int, part))) for part in ratings]


def accepted(workflows: Workflows, box: Box) -> int:
    """How many of the box's combinations are accepted."""
    total = 0
    pending = [("in", box, 0)]
    while pending:
        name, box, depth = pending.pop()
        if name in ("A", "R"):
            total += prod(map(len, box.values())) if name == "A" else 0
            continue
        if name not in workflows or depth > len(workflows):
            raise InputError(f"the workflow {name} is missing, or leads round in a circle")
        rules, last = workflows[name]
        for category, comparison, limit, target in rules:
            ratings = box[category]
            cut = max(0, limit + (comparison == ">") - ratings.start)
            below, above = ratings[:cut], ratings[cut:]
            taken, left = (below, above) if comparison == "<" else (above, below)
            if taken:
                pending.append((target, box | {category: taken}, depth + 1))
            if not left:
                break
            box = box | {category: left}
        else:
            pending.append((last, box, depth + 1))
    return total


@hookimpl
def part1(data: System) -> int:
    workflows, parts = data
    return sum(
        sum(part.values())
        for part in parts
        if accepted(workflows, {category: range(n, n + 1) for category, n in part.items()})
    )


@hookimpl
def part2(data: System, highest: int = 4000) -> int:
    return accepted(data[0], dict.fromkeys("xmas", range(1, highest + 1)))
