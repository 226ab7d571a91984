"""Supply Stacks.

Technique: parsing, stack.

A crane moves crates between stacks, and we report the crates that end up on top. Most of the work
is reading the drawing: each stack takes four columns, so its letters are at every fourth character,
and reading the rows from the bottom up puts the top crate last in its list.

Moving crates one at a time reverses their order, and moving them together keeps it. So both parts
cut a slice from one list and add it to another, and only part 1 reverses it.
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
    """Return the crates of each stack by its number, from the bottom up."""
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


def rearrange(plan: Plan, one_at_a_time: bool) -> str:
    """Make all the moves, and return the top crate of each stack."""
    stacks, moves = plan
    for number, (amount, source, target) in enumerate(moves, 1):
        if source not in stacks or target not in stacks or len(stacks[source]) < amount:
            raise InputError(f"move {number} needs a stack or a crate that is not there")
        if source != target:
            cut = len(stacks[source]) - amount
            stacks[source], lifted = stacks[source][:cut], stacks[source][cut:]
            stacks[target] += reversed(lifted) if one_at_a_time else lifted
    return "".join(stack[-1] for stack in stacks.values() if stack)


@hookimpl
def part1(data: Plan) -> str:
    return rearrange(data, one_at_a_time=True)


@hookimpl
def part2(data: Plan) -> str:
    return rearrange(data, one_at_a_time=False)
