"""Aunt Sue.

Technique: parsing, hash table.

We know a few facts about each of 500 aunts, and look for the one whose facts all agree with a
machine's readings. What we do not remember of an aunt cannot count against her, so we test only the
things on her own line. The two parts differ only in the comparison that is used for each thing.
"""

from collections.abc import Callable
from operator import eq, gt, lt

from aoc import InputError, hookimpl
from aoc.common import records

Aunts = dict[int, dict[str, int]]

READINGS = {
    "children": 3,
    "cats": 7,
    "samoyeds": 2,
    "pomeranians": 3,
    "akitas": 0,
    "vizslas": 0,
    "goldfish": 5,
    "trees": 3,
    "cars": 2,
    "perfumes": 1,
}


@hookimpl
def parse(text: str) -> Aunts:
    aunts: Aunts = {}
    thing = rf"(?:{'|'.join(READINGS)}): \d+"
    form = rf"Sue (\d+): ({thing}(?:, {thing})*)"
    for number, (sue, listed) in enumerate(records(form, text), 1):
        pairs = [item.split(": ") for item in listed.split(", ")]
        things = {name: int(amount) for name, amount in pairs}
        if int(sue) in aunts or len(things) < len(pairs):
            raise InputError(f"line {number}: Sue {sue}, or a thing of hers, is listed twice")
        aunts[int(sue)] = things
    return aunts


def sender(aunts: Aunts, comparisons: dict[str, Callable[[int, int], bool]]) -> int:
    """Return the aunt who fits the readings. A thing without a comparison must be equal."""

    def agrees(thing: str, amount: int) -> bool:
        compare = comparisons.get(thing, eq)
        return compare(amount, READINGS[thing])

    matches = [
        sue
        for sue, things in aunts.items()
        if all(agrees(thing, amount) for thing, amount in things.items())
    ]
    if len(matches) != 1:
        raise InputError(f"{len(matches)} aunts agree with the readings; exactly one must")
    return matches[0]


@hookimpl
def part1(data: Aunts) -> int:
    return sender(data, {})


@hookimpl
def part2(data: Aunts) -> int:
    return sender(data, {"cats": gt, "trees": gt, "pomeranians": lt, "goldfish": lt})
