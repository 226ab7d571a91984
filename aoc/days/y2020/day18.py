"""Operation Order.

Technique: shunting-yard algorithm, stack.

We evaluate sums and products under unusual rules: in part 1 the two operators rank equally, and in
part 2 addition goes first. One evaluator does both, given a table of precedences.

It keeps one stack of values, and one of operators that are waiting for their right side to be
complete. When a new operator arrives, each waiting one that ranks at least as high is applied
first, which also makes equal operators go from left to right. An opening parenthesis shields the
operators below it, and the closing one applies all those above it. We wrap the whole line in one
more pair, so that its end needs no special case.
"""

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
    """Return the value of an expression, in which operators of higher precedence go first."""
    values: list[int] = []
    waiting: list[str] = []

    def apply_waiting(lowest: int) -> None:
        """Apply the operators since the last open parenthesis that rank at least this high."""
        while waiting[-1] != "(" and precedence[waiting[-1]] >= lowest:
            right, left = values.pop(), values.pop()
            values.append(left + right if waiting.pop() == "+" else left * right)

    for token in ["(", *tokens, ")"]:
        if token.isdigit():
            values.append(int(token))
        elif token == "(":
            waiting.append(token)
        elif token == ")":
            apply_waiting(0)
            waiting.pop()
        else:
            apply_waiting(precedence[token])
            waiting.append(token)
    return values.pop()


@hookimpl
def part1(data: list[Tokens]) -> int:
    return sum(evaluate(tokens, {"+": 1, "*": 1}) for tokens in data)


@hookimpl
def part2(data: list[Tokens]) -> int:
    return sum(evaluate(tokens, {"+": 2, "*": 1}) for tokens in data)
