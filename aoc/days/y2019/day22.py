"""Slam Shuffle.

Technique: modular arithmetic, exponentiation by squaring.

A deck is shuffled by a list of three kinds of technique. In part 2 both the deck and the number of
shuffles are far too large to simulate, so we follow positions instead of cards.

Each technique moves the card at position p to a * p + b, modulo the size of the deck. A new stack
has a = -1 and b = -1, a cut of n has a = 1 and b = -n, and an increment of n has a = n and b = 0.
One such map after another is again a map of that form, so the whole shuffle is just two numbers.

Applying that map to itself gives two shuffles, then four, then eight, so any number of shuffles
takes a few dozen steps. Part 1 asks where a card goes, which is the map itself. Part 2 asks which
card arrives at a position, so we undo the map: subtract b, and multiply by the modular inverse of
a.
"""

from functools import reduce
from math import gcd

from aoc import InputError, hookimpl
from aoc.common import records

Shuffle = tuple[int, int]  # a and b

TECHNIQUE = r"deal into new stack|cut (-?\d{1,18})|deal with increment (\d{1,18})"


@hookimpl
def parse(text: str) -> list[Shuffle]:
    techniques = []
    for cut, increment in records(TECHNIQUE, text):
        if cut:
            techniques.append((1, -int(cut)))
        elif increment:
            techniques.append((int(increment), 0))
        else:
            techniques.append((-1, -1))
    return techniques


def repeated(techniques: list[Shuffle], cards: int, times: int) -> Shuffle:
    """Return the one map that does all the techniques, that many times over."""
    for number, (a, b) in enumerate(techniques, 1):
        if gcd(a, cards) != 1 or abs(b) > cards:
            raise InputError(f"line {number} cannot be done with {cards} cards; see --param cards")

    def then(first: Shuffle, second: Shuffle) -> Shuffle:
        """Return the map that does the first and then the second."""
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
