"""Monkey in the Middle: items never affect each other, so follow each until its rounds repeat.

A worry matters only modulo the common multiple of the monkeys' divisors. In part 1 that modulus
also gets a factor of 3 for each division still to come, which keeps even repeated squares small.
The counts of all monkeys are the digits of one large number, so that they extrapolate together.
"""

import re
from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import extrapolate, ints, paragraphs

N = r"\d{1,18}"
FORM = re.compile(
    rf"Monkey ({N}): Starting items:((?: {N}(?:, {N})*)?) Operation: new = old ([*+]) (old|{N}) "
    rf"Test: divisible by (?!0)({N}) If true: throw to monkey ({N}) If false: throw to monkey ({N})"
)
BASE = 10**9  # more than any monkey's count


class Monkey(NamedTuple):
    items: list[int]
    multiplies: bool
    operand: int | None  # None is the old worry
    divisor: int
    if_true: int
    if_false: int


@hookimpl
def parse(text: str) -> list[Monkey]:
    monkeys, notes = [], paragraphs(text)
    for number, note in enumerate(notes):
        match = FORM.fullmatch(" ".join(note.split()))
        if not match or int(match[1]) != number:
            raise InputError(f"paragraph {number + 1} is not the notes on monkey {number}")
        _, items, sign, operand, *test = match.groups()
        divisor, *targets = map(int, test)
        if number in targets or max(targets) >= len(notes):
            raise InputError(f"monkey {number} must throw to other monkeys that are in the notes")
        amount = None if operand == "old" else int(operand)
        monkeys.append(Monkey(ints(items), sign == "*", amount, divisor, *targets))
    return monkeys


def journey(
    monkeys: list[Monkey], holder: int, worry: int, relief: int, modulus: int
) -> Iterator[tuple[tuple[int, int], int]]:
    """At the start of each round: an item's holder and worry, and the counts so far."""
    counts, previous = 0, len(monkeys)
    while True:
        if holder < previous:  # that monkey has had its turn
            yield (holder, worry), counts
        _, multiplies, operand, divisor, if_true, if_false = monkeys[holder]
        amount = worry if operand is None else operand
        worry = (worry * amount if multiplies else worry + amount) // relief % modulus
        counts += BASE**holder
        previous, holder = holder, if_false if worry % divisor else if_true


def monkey_business(monkeys: list[Monkey], rounds: int, relief: int) -> int:
    modulus = lcm(*(monkey.divisor for monkey in monkeys)) * relief ** (rounds * len(monkeys))
    counts = sum(
        extrapolate(journey(monkeys, holder, worry, relief, modulus), rounds)
        for holder, monkey in enumerate(monkeys)
        for worry in monkey.items
    )
    inspections: list[int] = sorted(counts // BASE**i % BASE for i in range(len(monkeys)))
    return inspections[-1] * inspections[-2]


@hookimpl
def part1(data: list[Monkey]) -> int:
    return monkey_business(data, rounds=20, relief=3)


@hookimpl
def part2(data: list[Monkey], rounds: int = 10_000) -> int:
    if not 0 <= rounds <= 100_000:
        raise InputError(f"{rounds} rounds cannot be played; set --param rounds from 0 to 100000")
    return monkey_business(data, rounds, relief=1)
