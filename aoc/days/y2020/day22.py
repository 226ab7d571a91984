"""Crab Combat: a sub-game in which player 1 holds the highest card need not be played.

That card is at least the number of cards in play, so it never starts a sub-game, and is never lost.
Player 1 then wins outright or by a repeat. Decks are bytes, which are quick to slice and to hash.
"""

from aoc import InputError, hookimpl
from aoc.common import lines, sections

Decks = tuple[bytes, bytes]

MAX_CARDS = 50


@hookimpl
def parse(text: str) -> Decks:
    decks = []
    for player, (section, start) in enumerate(sections(text, 2), 1):
        heading, _, cards = section.partition("\n")
        lines(f"Player {player}:", heading, start)
        decks.append(bytes(map(int, lines(r"[1-9]\d?", cards, start + 1))))
    one, two = decks
    if not len(set(one + two)) == len(one + two) <= MAX_CARDS:
        raise InputError(f"the cards must all differ, and be no more than {MAX_CARDS}")
    return one, two


def play(one: bytes, two: bytes, recursive: bool) -> Decks:
    """The decks when one is empty, or when they repeat. Player 1 has won if it has any cards."""
    seen = set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        a, b = one[0], two[0]
        if recursive and a < len(one) and b < len(two):
            first_wins = wins_sub_game(one[1 : a + 1], two[1 : b + 1])
        else:
            first_wins = a > b
        if first_wins:
            one, two = one[1:] + one[:1] + two[:1], two[1:]
        else:
            one, two = one[1:], two[1:] + two[:1] + one[:1]
    return one, two


def wins_sub_game(one: bytes, two: bytes) -> bool:
    return max(one) > max(two) or bool(play(one, two, recursive=True)[0])


def score(deck: bytes) -> int:
    return sum(place * card for place, card in enumerate(reversed(deck), 1))


@hookimpl
def part1(data: Decks) -> int:
    one, two = play(*data, recursive=False)
    if one and two:
        raise InputError("the decks repeat, so this game of Combat never ends")
    return score(one or two)


@hookimpl
def part2(data: Decks) -> int:
    one, two = play(*data, recursive=True)
    return score(one or two)
