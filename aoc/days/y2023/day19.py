"""Aplenty.

Technique: interval arithmetic, depth-first search.

Workflows sort parts by comparing their four ratings with limits. Part 2 asks how many of the 4000
** 4 possible parts are accepted, which is far too many to try.

So we send through a whole box of parts at once: a range for each of the four ratings. A rule looks
at one rating, so it cuts a box into two boxes. The one that matches goes to the rule's target, and
the other goes on to the next rule. No part is ever in two boxes, so the sizes of the boxes that are
accepted simply add up. A single part is a box whose ranges have length one, which solves part 1
with the same code.
"""

import re
from math import prod
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import int_records, paragraphs, records, sections


class Rule(NamedTuple):
    category: str
    comparison: str
    limit: int
    target: str


Box = dict[str, range]  # the ratings that are possible in each category
Workflows = dict[str, tuple[list[Rule], str]]  # the rules, and where everything else goes
System = tuple[Workflows, list[dict[str, int]]]

RULE = r"([xmas])([<>])(\d{1,18}):(\w+),"
PART = r"\{x=(\d{1,18}),m=(\d{1,18}),a=(\d{1,18}),s=(\d{1,18})\}"


@hookimpl
def parse(text: str) -> System:
    (top, _), *bottom = sections(text, min(2, len(paragraphs(text))))  # part 2 needs no ratings
    workflows = parse_workflows(top)
    ratings = int_records(PART, *bottom[0]) if bottom else []
    return workflows, [dict(zip("xmas", part)) for part in ratings]


def parse_workflows(text: str) -> Workflows:
    """Read the workflows, and check that each one that is named exists exactly once."""
    workflows: Workflows = {}
    for name, written, *_, last in records(rf"([a-z]\w*)\{{((?:{RULE})*)(\w+)\}}", text):
        if name in workflows:
            raise InputError(f"there are two workflows named {name}")
        rules = [
            Rule(category, comparison, int(limit), target)
            for category, comparison, limit, target in re.findall(RULE, written)
        ]
        workflows[name] = rules, last
    targets = {"in", *re.findall(r"(\w+)[,}]", text)}
    if unknown := targets - {"A", "R", *workflows}:
        raise InputError(f"there is no workflow named {min(unknown)}")
    return workflows


def split(ratings: range, rule: Rule) -> tuple[range, range]:
    """Return the ratings that match a rule, and those that do not."""
    if rule.comparison == "<":
        cut = max(0, rule.limit - ratings.start)
        return ratings[:cut], ratings[cut:]
    cut = max(0, rule.limit + 1 - ratings.start)
    return ratings[cut:], ratings[:cut]


def accepted(workflows: Workflows, box: Box) -> int:
    """Count the combinations of ratings in a box that are accepted."""
    total = 0
    pending = [("in", box, 0)]  # a workflow, the box that reaches it, and after how many others
    while pending:
        name, box, depth = pending.pop()
        if name == "A":
            total += prod(len(ratings) for ratings in box.values())
        if name in ("A", "R"):
            continue
        if depth > len(workflows):
            raise InputError(f"the workflow {name} leads round in a circle")
        rules, last = workflows[name]
        for rule in rules:
            matching, rest = split(box[rule.category], rule)
            if matching:
                pending.append((rule.target, box | {rule.category: matching}, depth + 1))
            if not rest:
                break
            box = box | {rule.category: rest}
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
