"""Scratchcards.

Technique: sets, dynamic programming.

A card matters only for how many numbers are on both of its sides, which is the size of an
intersection of sets.

In part 2 a card wins one copy of each of the next few cards. There are soon millions of copies, but
all copies of a card win the same thing, so we only count them. A card can only win later cards.
When we go through them in order, each card's count is therefore final by the time that we reach it.
"""

from aoc import InputError, hookimpl
from aoc.common import ints, records

Cards = dict[int, int]  # each card's number of matches

NUMBERS = r"((?: +\d{1,9})+)"


@hookimpl
def parse(text: str) -> Cards:
    cards: Cards = {}
    for row in records(rf"Card +(\d{{1,9}}):{NUMBERS} +\|{NUMBERS}", text):
        [card], winning, held = map(ints, row)
        if card in cards or any(len(set(side)) < len(side) for side in (winning, held)):
            raise InputError(f"card {card} comes twice, or has a number twice on one side")
        cards[card] = len(set(winning) & set(held))
    return cards


@hookimpl
def part1(data: Cards) -> int:
    return sum(2 ** (matches - 1) for matches in data.values() if matches)


@hookimpl
def part2(data: Cards) -> int:
    if list(data) != sorted(data):
        raise InputError("the cards are not in order")
    copies = dict.fromkeys(data, 1)
    for card, matches in data.items():
        for won in range(card + 1, card + 1 + matches):
            if won not in copies:
                raise InputError(f"card {card} wins a copy of card {won}, which is not there")
            copies[won] += copies[card]
    return sum(copies.values())
