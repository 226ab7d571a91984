"""Crab Combat.

Technique: simulation, recursion, cycle detection.

Two players turn over their top cards, and the winner takes both. In part 2, if both have enough
cards left, a round is decided by a whole sub-game on copies of their next cards. A game whose decks
repeat goes to player 1, so each game keeps a set of the decks that it has seen. Decks are bytes,
which are quick to slice and to hash.

Most sub-games need not be played, by a trick that is well known in the Advent of Code community.
All cards differ, so the highest is at least the number of cards in play. It can therefore never
start a sub-game, and wins every round in which it is played. If player 1 holds it, that player can
never run out of cards, and wins either outright or by a repeat. The same does not hold for player
2, who would lose by a repeat.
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
    """Return the decks when one is empty or they repeat. Player 1 has won if it has any cards."""
    seen = set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        card_one, card_two = one[0], two[0]
        if recursive and card_one < len(one) and card_two < len(two):
            first_wins = wins_sub_game(one[1 : card_one + 1], two[1 : card_two + 1])
        else:
            first_wins = card_one > card_two
        if first_wins:
            one, two = one[1:] + one[:1] + two[:1], two[1:]
        else:
            one, two = one[1:], two[1:] + two[:1] + one[:1]
    return one, two


def wins_sub_game(one: bytes, two: bytes) -> bool:
    """Return whether player 1 wins a sub-game with these decks."""
    return max(one) > max(two) or bool(play(one, two, recursive=True)[0])


def score(deck: bytes) -> int:
    """Return the score of a deck, in which the bottom card counts once."""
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
