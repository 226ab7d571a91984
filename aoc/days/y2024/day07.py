"""Bridge Repair: undo the operators from the right, where few of them are possible.

A product must divide by the last number, and a concatenation must end in its digits.
"""

from aoc import hookimpl
from aoc.common import ints, lines

Equation = list[int]  # the test value, then the numbers


@hookimpl
def parse(text: str) -> list[Equation]:
    return [ints(line) for line in lines(r"\d{1,30}:(?: \d{1,9}){1,24}", text)]


def is_possible(equation: Equation, concatenation: bool) -> bool:
    value, first, *numbers = equation
    targets = {value}
    for number in reversed(numbers):
        if number == 0 and 0 in targets:  # times 0, whatever came before
            return True
        after, targets, shift = targets, set(), 10 ** len(str(number))
        for target in after:
            if target >= number:
                targets.add(target - number)
            if number and target % number == 0:
                targets.add(target // number)
            if concatenation and target % shift == number:
                targets.add(target // shift)
    return first in targets


@hookimpl
def part1(data: list[Equation]) -> int:
    return sum(equation[0] for equation in data if is_possible(equation, concatenation=False))


@hookimpl
def part2(data: list[Equation]) -> int:
    return sum(equation[0] for equation in data if is_possible(equation, concatenation=True))
