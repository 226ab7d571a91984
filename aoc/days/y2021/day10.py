"""Syntax Scoring.

Technique: stack.

Each line is a sequence of brackets that either closes one wrongly or stops too early. The bracket
that was opened last must be closed first, so we keep a stack of the closing brackets that we still
expect. A closing bracket that differs from the top of the stack is the error of part 1. If the line
ends without an error, the stack, read from the top, is the completion of part 2.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

CLOSING = dict(zip("([{<", ")]}>"))
ERROR_POINTS = {")": 3, "]": 57, "}": 1197, ">": 25137}
COMPLETION_POINTS = {")": 1, "]": 2, "}": 3, ">": 4}


@hookimpl
def parse(text: str) -> list[str]:
    return lines(r"[][(){}<>]{1,1000}", text)


def check_line(number: int, line: str) -> tuple[str, list[str]]:
    """Return the first illegal character, or else "" and the brackets that complete the line."""
    expected = []
    for char in line:
        if char in CLOSING:
            expected.append(CLOSING[char])
        elif not expected:
            raise InputError(f"line {number}: {char} comes where no chunk is open")
        elif char != expected.pop():
            return char, []
    return "", expected[::-1]


@hookimpl
def part1(data: list[str]) -> int:
    checked = (check_line(number, line) for number, line in enumerate(data, 1))
    return sum(ERROR_POINTS[illegal] for illegal, _ in checked if illegal)


@hookimpl
def part2(data: list[str]) -> int:
    scores = []
    for number, line in enumerate(data, 1):
        illegal, completion = check_line(number, line)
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
