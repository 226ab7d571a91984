"""Operation Order: the shunting-yard method, with a different precedence for each part."""

import re
from itertools import accumulate

from aoc import InputError, hookimpl
from aoc.common import lines

Tokens = list[str]

OPERAND = r"[( ]*\d{1,18}[ )]*"


@hookimpl
def parse(text: str) -> list[Tokens]:
    homework = [re.findall(r"\d+|\S", row) for row in lines(f"{OPERAND}(?:[+*]{OPERAND})+", text)]
    for number, tokens in enumerate(homework, 1):
        depths = list(accumulate((token == "(") - (token == ")") for token in tokens))
        if min(depths) < 0 or depths[-1]:
            raise InputError(f"line {number}: the parentheses do not pair up")
    return homework


def evaluate(tokens: Tokens, precedence: dict[str, int]) -> int:
    values: list[int] = []
    waiting = ["("]
    for token in [*tokens, ")"]:
        if token.isdigit():
            values.append(int(token))
        elif token == "(":
            waiting.append(token)
        else:
            while waiting[-1] != "(" and precedence[waiting[-1]] >= precedence.get(token, 0):
                a, b = values.pop(), values.pop()
                values.append(a + b if waiting.pop() == "+" else a * b)
            if token == ")":
                waiting.pop()
            else:
                waiting.append(token)
    return values.pop()


@hookimpl
def part1(data: list[Tokens]) -> int:
    return sum(evaluate(tokens, {"+": 1, "*": 1}) for tokens in data)


@hookimpl
def part2(data: list[Tokens]) -> int:
    return sum(evaluate(tokens, {"+": 2, "*": 1}) for tokens in data)
