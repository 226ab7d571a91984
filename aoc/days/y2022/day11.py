"""Monkey in the Middle.

Technique: simulation, modular arithmetic, cycle detection.

Monkeys change the worry level of each item and throw it on, depending on whether the level is
divisible by their own number. We count how many items each monkey inspects.

The levels soon become enormous, but only their remainders matter. Adding and multiplying preserve
remainders, so we can reduce each level modulo the least common multiple of all the divisors without
changing any test. Part 1 also divides by 3, which does not preserve remainders. There the modulus
gets an extra factor of 3 for every division that could happen.

Playing 10,000 rounds like that is the plain solution. But items never affect each other, so we
follow each one alone. As soon as it starts a round with the same monkey and the same level as
before, its future repeats, and we can work out the rest of its inspections without playing them.
"""

import re
from collections import Counter
from itertools import chain
from math import lcm
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import ints, paragraphs

N = r"\d{1,18}"
FORM = re.compile(
    rf"Monkey ({N}): Starting items:((?: {N}(?:, {N})*)?) Operation: new = old ([*+]) (old|{N}) "
    rf"Test: divisible by (?!0)({N}) If true: throw to monkey ({N}) If false: throw to monkey ({N})"
)


class Monkey(NamedTuple):
    items: list[int]
    multiplies: bool
    operand: int | None  # None stands for `old`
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


def inspections_of_item(
    monkeys: list[Monkey], holder: int, worry: int, rounds: int, relief: int, modulus: int
) -> Counter[int]:
    """Return how often each monkey inspects one item in that many rounds."""
    history: list[list[int]] = []  # the monkeys that inspect it in each round
    first_seen: dict[tuple[int, int], int] = {}
    while len(history) < rounds and (holder, worry) not in first_seen:
        first_seen[holder, worry] = len(history)
        inspectors: list[int] = []
        # The round goes on for as long as the item is thrown to a monkey whose turn is later.
        while not inspectors or holder > inspectors[-1]:
            inspectors.append(holder)
            _, multiplies, operand, divisor, if_true, if_false = monkeys[holder]
            amount = worry if operand is None else operand
            worry = worry * amount if multiplies else worry + amount
            worry = worry // relief % modulus
            holder = if_true if worry % divisor == 0 else if_false
        history.append(inspectors)

    counts = Counter(chain.from_iterable(history))
    if len(history) < rounds:
        cycle = history[first_seen[holder, worry] :]
        repeats, extra = divmod(rounds - len(history), len(cycle))
        for i, inspectors in enumerate(cycle):
            for monkey in inspectors:
                counts[monkey] += repeats + 1 if i < extra else repeats
    return counts


def monkey_business(monkeys: list[Monkey], rounds: int, relief: int) -> int:
    """Return the product of the two highest counts. Each inspection divides by `relief`."""
    most_divisions = rounds * len(monkeys)
    modulus = lcm(*(monkey.divisor for monkey in monkeys)) * relief**most_divisions
    counts: Counter[int] = Counter()
    for holder, monkey in enumerate(monkeys):
        for worry in monkey.items:
            counts += inspections_of_item(monkeys, holder, worry, rounds, relief, modulus)
    *_, second, first = sorted(counts[number] for number in range(len(monkeys)))
    return first * second


@hookimpl
def part1(data: list[Monkey]) -> int:
    return monkey_business(data, rounds=20, relief=3)


@hookimpl
def part2(data: list[Monkey], rounds: int = 10_000) -> int:
    if not 0 <= rounds <= 100_000:
        raise InputError(f"{rounds} rounds cannot be played; set --param rounds from 0 to 100000")
    return monkey_business(data, rounds, relief=1)
