"""Marble Mania: play 23 turns at a time, on a circle that is unrolled into a tape.

A round reads 22 marbles at the tape's head, and puts a new one after each. Stepping back, it
removes one and returns the last six to the head; the other 37 go to the tape's end. So the head
moves on by 16, and the removed marble is always the 19th read. As the tape grows faster than it is
read, it holds every marble that will be removed before half of the game is played.
"""

from collections import Counter, deque

from aoc import InputError, hookimpl
from aoc.common import ints, line

Game = tuple[int, int]  # the players, and the last marble

MAX_MARBLE = 15_000_000


@hookimpl
def parse(text: str) -> Game:
    players, last = ints(line(r"[1-9]\d* players; last marble is worth \d{1,18} points", text))
    return players, last


def removed_marbles(rounds: int) -> list[int]:
    circle = deque([0])  # the current marble is the last
    for marble in range(1, 23):
        circle.rotate(-1)
        circle.append(marble)
    circle.rotate(7)
    removed = [circle.pop()]
    circle.rotate(-1)

    tape, head, marble = list(circle), 0, 23
    while len(tape) < 16 * rounds + 22:
        played = [0] * 44
        played[::2], played[1::2] = tape[head : head + 22], range(marble + 1, marble + 23)
        removed.append(played.pop(36))
        head, marble = head + 16, marble + 23
        tape[head : head + 6] = played[37:]
        tape += played[:37]
    return (removed + tape[head + 18 :: 16])[:rounds]


def high_score(players: int, last: int) -> int:
    if last > MAX_MARBLE:
        raise InputError(f"a game of {last:,} marbles is too long; the limit is {MAX_MARBLE:,}")
    scores: Counter[int] = Counter()
    for kept, removed in zip(range(23, last + 1, 23), removed_marbles(last // 23)):
        scores[kept % players] += kept + removed
    return max(scores.values(), default=0)


@hookimpl
def part1(data: Game) -> int:
    return high_score(*data)


@hookimpl
def part2(data: Game) -> int:
    players, last = data
    return high_score(players, 100 * last)
