"""No Matter How You Slice It.

Technique: bitmask.

Rectangles are laid on a sheet, and we need to know which squares two or more of them cover. The
plain method keeps a count for every square, and is quick enough.

This version handles a whole row of a rectangle at once. The columns of a claim are the bits of one
integer, and each row of the sheet keeps two such integers: the columns that were claimed at least
once, and those claimed at least twice. A column joins the second when a claim meets it in the
first. Part 2's claim is the one that has no bit in common with the second in any of its rows.
"""

from collections import defaultdict

from aoc import InputError, hookimpl
from aoc.common import int_records

Claims = dict[int, tuple[range, int]]  # by ID: its rows, and its columns as bits


@hookimpl
def parse(text: str) -> Claims:
    claims: Claims = {}
    rows = int_records(r"#(\d+) @ (\d{1,4}),(\d{1,4}): ([1-9]\d{0,3})x([1-9]\d{0,3})", text)
    for number, (claim, left, top, width, height) in enumerate(rows, 1):
        if claim in claims:
            raise InputError(f"line {number}: there is a claim #{claim} already")
        columns = (2**width - 1) << left  # `width` bits in a row, starting at bit `left`
        claims[claim] = range(top, top + height), columns
    return claims


def disputed(claims: Claims) -> dict[int, int]:
    """Return, for each row, the columns that are claimed twice or more."""
    once: dict[int, int] = defaultdict(int)
    twice: dict[int, int] = defaultdict(int)
    for rows, columns in claims.values():
        for row in rows:
            twice[row] |= once[row] & columns
            once[row] |= columns
    return twice


@hookimpl
def part1(data: Claims) -> int:
    return sum(columns.bit_count() for columns in disputed(data).values())


@hookimpl
def part2(data: Claims) -> int:
    twice = disputed(data)
    intact = [
        claim
        for claim, (rows, columns) in data.items()
        if not any(twice[row] & columns for row in rows)
    ]
    if len(intact) != 1:
        raise InputError(f"exactly one claim must overlap no other, but {len(intact)} do not")
    return intact[0]
