"""Syntax Scoring: a stack holds the closing brackets that a line still owes."""

from aoc import InputError, hookimpl
from aoc.common import lines

CLOSING = dict(zip("([{<", ")]}>"))
ERROR_POINTS = {")": 3, "]": 57, "}": 1197, ">": 25137}
COMPLETION_POINTS = {")": 1, "]": 2, "}": 3, ">": 4}


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[][(){}<>]{1,1000}", text)


def check(number: int, line: str) -> tuple[str, list[str]]:
    """The first illegal character, if there is one, and what would close the open chunks."""
    owed = []
    for char in line:
        if char in CLOSING:
            owed.append(CLOSING[char])
        elif not owed:
            raise InputError(f"line {number}: {char} comes where no chunk is open")
        elif char != owed.pop():
            return char, []
    return "", owed[::-1]


@hookimpl
def part1(data: list[str]) -> int:
    checked = (check(number, line) for number, line in enumerate(data, 1))
    return sum(ERROR_POINTS[illegal] for illegal, _ in checked if illegal)


@hookimpl
def part2(data: list[str]) -> int:
    scores = []
    for number, line in enumerate(data, 1):
        illegal, completion = check(number, line)
        if illegal:
            continue
        if not completion:
            raise InputError(f"line {number}: it is neither corrupted nor incomplete")
        score = 0
        for char in completion:
            score = 5 * score + COMPLETION_POINTS[char]
        scores.append(score)
    if len(scores) % 2 == 0:
        raise InputError(f"{len(scores)} lines are incomplete; a middle score needs an odd number")
    return sorted(scores)[len(scores) // 2]
