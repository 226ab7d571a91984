"""Rock Paper Scissors.

Technique: modular arithmetic.

We score rounds of rock, paper, scissors. If the shapes are numbered 0, 1 and 2 in that order, each
beats the one before it, going round in a circle. So the difference between the two shapes, modulo
3, tells us the outcome. In part 2 we are given the outcome, and use the same relation backward to
find our shape.
"""

from aoc import hookimpl
from aoc.common import records

Guide = list[tuple[int, int]]


@hookimpl
def parse(text: str) -> Guide:
    return [("ABC".index(a), "XYZ".index(b)) for a, b in records("([ABC]) ([XYZ])", text)]


def score(theirs: int, mine: int) -> int:
    """Return my score for one round."""
    outcome = (mine - theirs + 1) % 3  # 0 is a loss, 1 a draw and 2 a win
    return mine + 1 + 3 * outcome


@hookimpl
def part1(data: Guide) -> int:
    return sum(score(theirs, mine) for theirs, mine in data)


@hookimpl
def part2(data: Guide) -> int:
    return sum(score(theirs, (theirs + outcome - 1) % 3) for theirs, outcome in data)
