"""Camel Cards.

Technique: sorting, counting.

Hands of five cards are ranked by their type, and then card by card from the left.

The types need no table. Write down the sizes of a hand's groups of equal cards, largest first: a
full house is [3, 2], and three of a kind is [3, 1, 1]. Python compares such lists in exactly the
order in which the types rank. The first size matters most in that comparison, so in part 2 the
jokers always do best by joining the largest group. Equal hands keep the order in which they are
given.
"""

from collections import Counter

from aoc import hookimpl
from aoc.common import records

Hands = list[tuple[str, int]]  # each hand with its bid


@hookimpl
def parse(text: str) -> Hands:
    return [(hand, int(bid)) for hand, bid in records(r"([2-9TJQKA]{5}) (\d{1,18})", text)]


def hand_type(hand: str, joker: str) -> list[int]:
    """Return the sizes of the groups of equal cards, largest first, with jokers in the largest."""
    groups = Counter(hand)
    jokers = groups.pop(joker, 0)
    sizes = sorted(groups.values(), reverse=True) or [0]
    sizes[0] += jokers
    return sizes


def winnings(hands: Hands, order: str, joker: str = "") -> int:
    """Add up each bid times its hand's rank. `order` lists the cards from the weakest up."""

    def strength(entry: tuple[str, int]) -> tuple[list[int], list[int]]:
        hand, _ = entry
        return hand_type(hand, joker), [order.index(card) for card in hand]

    return sum(rank * bid for rank, (_, bid) in enumerate(sorted(hands, key=strength), 1))


@hookimpl
def part1(data: Hands) -> int:
    return winnings(data, "23456789TJQKA")


@hookimpl
def part2(data: Hands) -> int:
    return winnings(data, "J23456789TQKA", joker="J")
