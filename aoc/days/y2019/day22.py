"""Slam Shuffle: each technique moves the card at p to a * p + b, modulo the size of the deck.

Such maps compose into one of the same kind, so a shuffle is repeated by squaring it, and undone
with a modular inverse.
"""

from functools import reduce
from math import gcd

from aoc import InputError, hookimpl
from aoc.common import records

Shuffle = tuple[int, int]  # a and b

TECHNIQUE = r"deal into new stack|cut (-?\d{1,18})|deal with increment (\d{1,18})"


@hookimpl
def parse(text: str) -> list[Shuffle]:
    return [
        (1, -int(cut)) if cut else (int(increment), 0) if increment else (-1, -1)
        for cut, increment in records(TECHNIQUE, text)
    ]


def repeated(techniques: list[Shuffle], cards: int, times: int) -> Shuffle:
    for number, (a, b) in enumerate(techniques, 1):
        if gcd(a, cards) != 1 or abs(b) > cards:
            raise InputError(f"line {number} cannot be done with {cards} cards; see --param cards")

    def then(first: Shuffle, second: Shuffle) -> Shuffle:
        (a, b), (c, d) = first, second
        return c * a % cards, (c * b + d) % cards

    once, total = reduce(then, techniques), (1, 0)
    for bit in f"{times:b}":
        total = then(total, total)
        if bit == "1":
            total = then(total, once)
    return total


@hookimpl
def part1(data: list[Shuffle], cards: int = 10_007, card: int = 2019) -> int:
    if card not in range(cards):
        raise InputError(f"a deck of {cards} has no card {card}; set --param card")
    a, b = repeated(data, cards, 1)
    return (a * card + b) % cards


@hookimpl
def part2(
    data: list[Shuffle],
    cards: int = 119_315_717_514_047,
    times: int = 101_741_582_076_661,
    position: int = 2020,
) -> int:
    if position not in range(cards):
        raise InputError(f"a deck of {cards} has no position {position}; set --param position")
    a, b = repeated(data, cards, times)
    return (position - b) * pow(a, -1, cards) % cards
