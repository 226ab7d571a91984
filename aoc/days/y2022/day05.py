"""Supply Stacks: read each stack off the column above its number, then move slices of lists.

The two cranes differ only in whether a moved slice is turned over.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import int_records, paragraphs, sections

Stacks = dict[int, list[str]]  # from the bottom up
Plan = tuple[Stacks, list[tuple[int, ...]]]


@hookimpl
def parse(text: str) -> Plan:
    if len(paragraphs(text)) == 1:
        return read_stacks(text.rstrip()), []
    (drawing, _), (moves, start) = sections(text, 2)
    return read_stacks(drawing), int_records(r"move (\d+) from (\d+) to (\d+)", moves, start)


def read_stacks(drawing: str) -> Stacks:
    *rows, last = drawing.split("\n")
    labels = last.split()
    if not rows or not labels or labels != [str(i + 1) for i in range(len(labels))]:
        raise InputError(f"line {len(rows) + 1}: the stacks' numbers must stand under the crates")
    stacks: Stacks = {int(label): [] for label in labels}
    for height, row in enumerate(reversed(rows)):
        number = len(rows) - height
        if not re.fullmatch(r"(\[\w\] |    )+", row.rstrip() + " "):
            raise InputError(f"line {number}: {row[:40]!r} is not a row of crates")
        for label, crate in enumerate(row.rstrip()[1::4], 1):
            if crate != " ":
                if label not in stacks or len(stacks[label]) != height:
                    raise InputError(f"line {number}: the crate {crate} stands on nothing")
                stacks[label].append(crate)
    return stacks


def rearrange(plan: Plan, turn_over: bool) -> str:
    stacks, moves = plan
    for number, (amount, source, target) in enumerate(moves, 1):
        if source not in stacks or target not in stacks or len(stacks[source]) < amount:
            raise InputError(f"move {number} needs a stack or a crate that is not there")
        if source != target:
            cut = len(stacks[source]) - amount
            stacks[source], lifted = stacks[source][:cut], stacks[source][cut:]
            stacks[target] += reversed(lifted) if turn_over else lifted
    return "".join(stack[-1] for stack in stacks.values() if stack)


@hookimpl
def part1(data: Plan) -> str:
    return rearrange(data, turn_over=True)


@hookimpl
def part2(data: Plan) -> str:
    return rearrange(data, turn_over=False)
