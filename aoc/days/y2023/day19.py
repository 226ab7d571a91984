"""Aplenty: send boxes of ratings through the workflows, cutting each box in two at every rule.

A single part is a box one rating wide, so both halves of the puzzle are one count.
"""

import re
from math import prod

from aoc import InputError, hookimpl
from aoc.common import int_records, paragraphs, records, sections

Box = dict[str, range]
Rule = tuple[str, str, int, str]  # category, comparison, limit, target
Workflows = dict[str, tuple[list[Rule], str]]  # the rules, and where everything else goes
System = tuple[Workflows, list[dict[str, int]]]

RULE = r"([xmas])([<>])(\d{1,18}):(\w+),"
PART = r"\{x=(\d{1,18}),m=(\d{1,18}),a=(\d{1,18}),s=(\d{1,18})\}"


@hookimpl
def parse(text: str) -> System:
    (top, _), *bottom = sections(text, min(2, len(paragraphs(text))))  # part 2 needs no ratings
    workflows: Workflows = {}
    for name, rules, *_, last in records(rf"([a-z]\w*)\{{((?:{RULE})*)(\w+)\}}", top):
        if name in workflows:
            raise InputError(f"there are two workflows named {name}")
        workflows[name] = [(c, op, int(n), to) for c, op, n, to in re.findall(RULE, rules)], last
    if unknown := {"in", *re.findall(r"(\w+)[,}]", top)} - {"A", "R", *workflows}:
        raise InputError(f"there is no workflow named {min(unknown)}")
    ratings = int_records(PART, *bottom[0]) if bottom else []
    return workflows, [dict(zip("xmas", part)) for part in ratings]


def accepted(workflows: Workflows, box: Box) -> int:
    """How many of the box's combinations are accepted."""
    total = 0
    pending = [("in", box, 0)]
    while pending:
        name, box, depth = pending.pop()
        if name in ("A", "R"):
            total += prod(map(len, box.values())) if name == "A" else 0
            continue
        if depth > len(workflows):
            raise InputError(f"the workflow {name} leads round in a circle")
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
    if not parts:
        raise InputError("no ratings follow the workflows")
    return sum(
        sum(part.values())
        for part in parts
        if accepted(workflows, {category: range(n, n + 1) for category, n in part.items()})
    )


@hookimpl
def part2(data: System, highest: int = 4000) -> int:
    return accepted(data[0], dict.fromkeys("xmas", range(1, highest + 1)))
