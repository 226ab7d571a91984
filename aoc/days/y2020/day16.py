"""Ticket Translation.

Technique: interval arithmetic, constraint propagation.

Tickets are rows of numbers, and each field allows two ranges, but we do not know which column is
which field. Part 1 adds up the values that no field allows.

Part 2 drops the tickets that have such a value. A field can then only be a column in which it
allows every value. Most fields still fit several columns, but real inputs always have one that fits
just one. That column is then ruled out for the others, which settles another field, and so on until
all are known.
"""

from math import prod
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import eliminate, ints, lines, merge_ranges, records, sections

Ticket = list[int]


class Notes(NamedTuple):
    fields: dict[str, tuple[range, range]]
    mine: Ticket
    nearby: list[Ticket]


def tickets(heading: str, width: int, text: str, start: int) -> list[Ticket]:
    """Parse a section of tickets with `width` values each, whose heading is on line `start`."""
    first, _, rest = text.partition("\n")
    lines(heading, first, start)
    rows = lines(rf"\d+(?:,\d+){{{width - 1}}}", rest, start + 1) if rest else []
    return [ints(row) for row in rows]


@hookimpl
def parse(text: str) -> Notes:
    rules, yours, others = sections(text, 3)
    fields = {}
    for name, *limits in records(r"([a-z ]+): (\d+)-(\d+) or (\d+)-(\d+)", *rules):
        a, b, c, d = map(int, limits)
        if name in fields or a > b or c > d:
            raise InputError(f"the field {name} has two rules, or a range that runs backward")
        fields[name] = range(a, b + 1), range(c, d + 1)
    mine = tickets("your ticket:", len(fields), *yours)
    if len(mine) != 1:
        raise InputError(f"there are {len(mine)} tickets under 'your ticket:', not one")
    return Notes(fields, mine[0], tickets("nearby tickets:", len(fields), *others))


def invalid_values(notes: Notes) -> set[int]:
    """Return the values on nearby tickets that no field allows."""
    valid = merge_ranges(span for spans in notes.fields.values() for span in spans)
    values = {value for ticket in notes.nearby for value in ticket}
    return {value for value in values if not any(value in span for span in valid)}


@hookimpl
def part1(data: Notes) -> int:
    invalid = invalid_values(data)
    return sum(value for ticket in data.nearby for value in ticket if value in invalid)


@hookimpl
def part2(data: Notes, prefix: str = "departure") -> int:
    wanted = [name for name in data.fields if name.startswith(prefix)]
    if not wanted:
        raise InputError(f"no field starts with {prefix!r}; the parameter prefix picks others")
    invalid = invalid_values(data)
    valid_tickets = [ticket for ticket in data.nearby if invalid.isdisjoint(ticket)]
    columns = [set(column) for column in zip(data.mine, *valid_tickets)]
    values = set().union(*columns)
    candidates = {}
    for name, (low, high) in data.fields.items():
        allowed = {value for value in values if value in low or value in high}
        candidates[name] = [i for i, column in enumerate(columns) if column <= allowed]
    column_of = eliminate(candidates)
    if unknown := data.fields.keys() - column_of.keys():
        raise InputError(f"the tickets do not settle which column is the field {min(unknown)}")
    return prod(data.mine[column_of[name]] for name in wanted)
