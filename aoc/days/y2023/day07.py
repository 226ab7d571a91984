"""Camel Cards: a hand's type is its card counts, largest first, and such lists sort as types rank.

Jokers always do best by joining the largest group.
"""

from aoc import InputError, hookimpl
from aoc.common import records

Hands = dict[str, int]  # with their bids


@hookimpl
def parse(text: str) -> Hands:
    hands: Hands = {}
    for number, (hand, bid) in enumerate(records(r"([2-9TJQKA]{5}) (\d{1,18})", text), 1):
        if hand in hands:
            raise InputError(f"line {number}: {hand} comes twice, so it has no rank")
        hands[hand] = int(bid)
    return hands


def winnings(hands: Hands, order: str, joker: str = "") -> int:
    def strength(hand: str) -> tuple[list[int], list[int]]:
        counts = sorted(map(hand.count, set(hand) - {joker}), reverse=True) or [0]
        counts[0] += len(hand) - sum(counts)
        return counts, [order.index(card) for card in hand]

    return sum(rank * hands[hand] for rank, hand in enumerate(sorted(hands, key=strength), 1))


@hookimpl
def part1(data: Hands) -> int:
    return winnings(data, "23456789TJQKA")


@hookimpl
def part2(data: Hands) -> int:
    return winnings(data, "J23456789TQKA", joker="J")
