"""Dirac Dice: the players never affect each other, so each one's universes are counted alone.

A player wins on a turn in the universes where they finish then, times those where the other is
still playing.
"""

from collections import Counter
from itertools import cycle, islice, product

from aoc import InputError, hookimpl
from aoc.common import int_records

ROLLS = Counter(map(sum, product((1, 2, 3), repeat=3)))


@hookimpl
def parse(text: str) -> list[int]:
    players = int_records(r"Player (\d) starting position: ([1-9]|10)", text)
    if [player for player, _ in players] != [1, 2]:
        raise InputError("the game needs a line for player 1, then one for player 2")
    return [space for _, space in players]


def move(space: int, roll: int) -> int:
    return (space + roll - 1) % 10 + 1


@hookimpl
def part1(data: list[int], goal: int = 1000) -> int:
    die, scores, turns = cycle(range(1, 101)), [0, 0], 0
    while max(scores) < goal:
        player = turns % 2
        data[player] = move(data[player], sum(islice(die, 3)))
        scores[player] += data[player]
        turns += 1
    return min(scores) * 3 * turns


def universes(start: int, goal: int) -> tuple[list[int], list[int]]:
    """After 0, 1, 2... turns: in how many a lone player has just finished, and has yet to."""
    finished, playing = [0], [1]
    states = Counter({(start, 0): 1})
    for _ in range(goal):
        before, states = states, Counter()
        finished.append(0)
        for ((space, score), count), (roll, ways) in product(before.items(), ROLLS.items()):
            landing = move(space, roll)
            if score + landing >= goal:
                finished[-1] += count * ways
            else:
                states[landing, score + landing] += count * ways
        playing.append(states.total())
    return finished, playing


@hookimpl
def part2(data: list[int], goal: int = 21) -> int:
    (finished1, playing1), (finished2, playing2) = (universes(start, goal) for start in data)
    wins1 = sum(a * b for a, b in zip(finished1[1:], playing2))
    wins2 = sum(a * b for a, b in zip(finished2, playing1))
    return max(wins1, wins2)
