"""Supply Stacks: read each stack off the column above its number, then move slices of lists.

The two cranes differ only in whether a moved slice is turned over.
"""

import re

from aoc import InputError, hookimpl
from aoc.common import records

Plan = tuple[dict[str, list[str]], list[tuple[str, ...]]]  # stacks from the bottom up, and moves


@hookimpl
def parse(text: str) -> Plan:
    drawing, _, moves = text.partition("\n\n")
    *rows, labels = drawing.split("\n")
    if not labels.replace(" ", "").isdecimal():
        raise InputError(f"line {len(rows) + 1}: the drawing must end with the stacks' numbers")
    stacks = {
        label: [crate for row in reversed(rows) if (crate := row[4 * i + 1 : 4 * i + 2].strip())]
        for i, label in enumerate(re.findall(r"\d+", labels))
    }
    form = r"move (\d+) from (\d+) to (\d+)"
    return stacks, records(form, moves, start=len(rows) + 3) if moves else []


def rearrange(plan: Plan, turn_over: bool) -> str:
    stacks, moves = plan
    for number, (amount, source, target) in enumerate(moves, 1):
        if source not in stacks or target not in stacks or len(stacks[source]) < int(amount):
            raise InputError(f"move {number} needs a stack or a crate that is not there")
        if source != target:
            cut = len(stacks[source]) - int(amount)
            stacks[source], lifted = stacks[source][:cut], stacks[source][cut:]
            stacks[target] += reversed(lifted) if turn_over else lifted
    return "".join(stack[-1] for stack in stacks.values() if stack)


@hookimpl
def part1(data: Plan) -> str:
    return rearrange(data, turn_over=True)


@hookimpl
def part2(data: Plan) -> str:
    return rearrange(data, turn_over=False)
