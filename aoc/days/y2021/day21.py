"""Dirac Dice.

Technique: simulation, dynamic programming.

Two players move around a track of ten spaces, scoring the space that they land on. Part 1 simply
plays the game. In part 2 every roll splits the universe in three, and we count the universes in
which each player wins.

There are far too many universes to follow, but those with the same space and score have the same
future, so we only count how many there are of each. The players never affect each other, so we can
even do that for each player alone. A player wins on a given turn in all combinations of a universe
in which they finish on that turn with one in which the other has not finished yet.
"""

from collections import Counter
from itertools import cycle, islice, product

from aoc import InputError, hookimpl
from aoc.common import int_records

ROLLS = Counter(map(sum, product((1, 2, 3), repeat=3)))  # the ways to roll each total


@hookimpl
def parse(text: str) -> list[int]:
    players = int_records(r"Player (\d) starting position: ([1-9]|10)", text)
    if [player for player, _ in players] != [1, 2]:
        raise InputError("the game needs a line for player 1, then one for player 2")
    return [space for _, space in players]


def move(space: int, roll: int) -> int:
    """Return the space that a pawn lands on. The spaces are numbered from 1 to 10."""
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


def count_universes(start: int, goal: int) -> tuple[list[int], list[int]]:
    """Return two lists for a player who plays alone, with an entry for 0, 1, 2... turns.

    The first counts the universes in which the player reaches the goal on exactly that turn. The
    second counts those in which the player is still short of it.
    """
    finished, playing = [0], [1]
    states = Counter({(start, 0): 1})
    for _ in range(goal):  # every turn scores at least 1
        before, states = states, Counter()
        finished.append(0)
        for (space, score), count in before.items():
            for roll, ways in ROLLS.items():
                landing = move(space, roll)
                if score + landing >= goal:
                    finished[-1] += count * ways
                else:
                    states[landing, score + landing] += count * ways
        playing.append(states.total())
    return finished, playing


@hookimpl
def part2(data: list[int], goal: int = 21) -> int:
    finished1, playing1 = count_universes(data[0], goal)
    finished2, playing2 = count_universes(data[1], goal)
    # When player 1 finishes, player 2 has had one turn fewer.
    wins1 = sum(a * b for a, b in zip(finished1[1:], playing2))
    wins2 = sum(a * b for a, b in zip(finished2, playing1))
    return max(wins1, wins2)
