"""Rock Paper Scissors: number the shapes 0 to 2, and each beats the one before it, modulo 3."""

from aoc import hookimpl
from aoc.common import records

Guide = list[tuple[int, int]]


@hookimpl
def parse(text: str) -> Guide:
    return [("ABC".index(a), "XYZ".index(b)) for a, b in records("([ABC]) ([XYZ])", text)]


def score(theirs: int, mine: int) -> int:
    outcome = (mine - theirs + 1) % 3  # loss, draw, win
    return mine + 1 + 3 * outcome


@hookimpl
def part1(data: Guide) -> int:
    return sum(score(theirs, mine) for theirs, mine in data)


@hookimpl
def part2(data: Guide) -> int:
    return sum(score(theirs, (theirs + outcome - 1) % 3) for theirs, outcome in data)
