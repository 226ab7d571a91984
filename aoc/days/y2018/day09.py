"""Marble Mania.

Technique: simulation, queue.

Players put numbered marbles into a circle. Every 23rd marble is kept instead, together with the
marble seven places back, and those two are the only points scored. Part 2 plays millions of
marbles, which is too many for inserting into the middle of a list.

The plain method keeps the circle in a deque, with the current marble at the back. An ordinary turn
moves the front marble to the back, and adds the new marble behind it. A scoring turn rotates seven
places the other way, and pops. `play_first_round` does just this, and it could play the whole game
in a few seconds.

To be quicker, we play a round of 23 turns at once, with a trick that is well known in the Advent of
Code community. The 22 ordinary turns take 22 marbles from the front, and put each at the back with
a new marble behind it. Of those 44, the scoring turn removes the eighth from last, and sends the
last six to the front again. Every round has this same shape, so it is a few slices of a list.

That shape gives a second saving. In each round the front moves on by 22 - 6 = 16 places, and the
marble removed is the 19th from the front. The back grows by 37 places a round, so before half of
the game is played the list already holds every marble that will ever be removed, and we can read
them off at every 16th place.
"""

from collections import Counter, deque

from aoc import InputError, hookimpl
from aoc.common import ints, line

Game = tuple[int, int]  # the players, and the last marble

ROUND = 23  # the turns up to and including a scoring turn
PLACED = ROUND - 1  # the marbles that a round adds to the circle
RETURNED = 6  # the marbles that the scoring turn sends from the back to the front
ADVANCE = PLACED - RETURNED  # how far the front moves on in a round
REMOVED_PLACE = 18  # A round removes the marble that starts this far behind the front.
MAX_MARBLE = 15_000_000


@hookimpl
def parse(text: str) -> Game:
    players, last = ints(line(r"[1-9]\d* players; last marble is worth \d{1,18} points", text))
    return players, last


def play_first_round() -> tuple[list[int], int]:
    """Return the circle after 23 turns, with the current marble last, and the marble removed."""
    circle = deque([0])
    for marble in range(1, ROUND):
        circle.rotate(-1)
        circle.append(marble)
    circle.rotate(7)
    removed = circle.pop()
    circle.rotate(-1)
    return list(circle), removed


def removed_marbles(rounds: int) -> list[int]:
    """Return the marble that is taken out of the circle in each of that many rounds."""
    marbles, first_removed = play_first_round()
    removed = [first_removed]
    front = 0  # The circle is marbles[front:]. What lies before it is no longer used.
    next_marble = ROUND + 1
    while len(marbles) < ADVANCE * rounds + PLACED:
        # In the ordinary turns, each marble from the front gets a new one behind it.
        played = [0] * (2 * PLACED)
        played[0::2] = marbles[front : front + PLACED]
        played[1::2] = range(next_marble, next_marble + PLACED)
        next_marble += ROUND

        # The scoring turn removes one. The next is the current marble, and the rest come round.
        removed.append(played.pop(2 * REMOVED_PLACE))
        front += ADVANCE
        marbles[front : front + RETURNED] = played[-RETURNED:]
        marbles += played[:-RETURNED]

    still_to_be_removed = marbles[front + REMOVED_PLACE :: ADVANCE]
    return (removed + still_to_be_removed)[:rounds]


def high_score(players: int, last: int) -> int:
    """Return the winner's score in a game that ends with the marble `last`."""
    if last > MAX_MARBLE:
        raise InputError(f"a game of {last:,} marbles is too long; the limit is {MAX_MARBLE:,}")
    scores: Counter[int] = Counter()
    for kept, removed in zip(range(ROUND, last + 1, ROUND), removed_marbles(last // ROUND)):
        scores[kept % players] += kept + removed
    return max(scores.values(), default=0)


@hookimpl
def part1(data: Game) -> int:
    return high_score(*data)


@hookimpl
def part2(data: Game) -> int:
    players, last = data
    return high_score(players, 100 * last)
