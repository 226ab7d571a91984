"""Camel Cards: a hand's type is its card counts, largest first, and such lists sort as types rank.

Jokers always do best by joining the largest group.
"""

from aoc import hookimpl
from aoc.common import records

Hands = list[tuple[str, int]]


@hookimpl
def parse(text: str) -> Hands:
    return [(hand, int(bid)) for hand, bid in records(r"([2-9TJQKA]{5}) (\d+)", text)]


def winnings(hands: Hands, order: str, joker: str = "") -> int:
    def strength(entry: tuple[str, int]) -> tuple[list[int], list[int]]:
        hand = entry[0]
        counts = sorted(map(hand.count, set(hand) - {joker}), reverse=True) or [0]
        counts[0] += len(hand) - sum(counts)
        return counts, [order.index(card) for card in hand]

    return sum(rank * bid for rank, (_, bid) in enumerate(sorted(hands, key=strength), 1))


@hookimpl
def part1(data: Hands) -> int:
    return winnings(data, "23456789TJQKA")


@hookimpl
def part2(data: Hands) -> int:
    return winnings(data, "J23456789TQKA", joker="J")
