"""Scratchcards: a card wins copies only of later cards, so one pass in order counts them all."""

from aoc import hookimpl
from aoc.common import records


@hookimpl
def parse(text: str) -> list[int]:
    """Each card's number of matches."""
    cards = records(r"Card +\d+:([\d ]*)\|([\d ]*)", text)
    return [len(set(winning.split()) & set(held.split())) for winning, held in cards]


@hookimpl
def part1(data: list[int]) -> int:
    return sum(1 << matches - 1 for matches in data if matches)


@hookimpl
def part2(data: list[int]) -> int:
    copies = [1] * len(data)
    for card, matches in enumerate(data):
        for won in range(card + 1, min(card + 1 + matches, len(data))):
            copies[won] += copies[card]
    return sum(copies)
