"""Bridge Repair.

Technique: backtracking.

We ask whether operators can be put between some numbers, and applied from left to right, to give a
test value. Going forward, every operator is always possible, so twelve numbers have 3 ** 11 results
in part 2.

Going backward from the test value, most are impossible. The last operator can only be a
multiplication if the value divides by the last number, and only a concatenation if the value ends
in that number's digits. So we undo the numbers from the right, keeping the few values that the rest
could have to give, and see whether the first number is among them at the end.
"""

from aoc import hookimpl
from aoc.common import ints, lines

Equation = list[int]  # the test value, then the numbers


@hookimpl
def parse(text: str) -> list[Equation]:
    return [ints(line) for line in lines(r"\d{1,30}:(?: \d{1,9}){1,24}", text)]


def is_possible(equation: Equation, concatenation: bool) -> bool:
    """Return whether some choice of operators makes the numbers give the test value."""
    value, first, *numbers = equation
    targets = {value}  # what the numbers that are still to the left could have to give
    for number in reversed(numbers):
        if number == 0 and 0 in targets:  # times 0, whatever came before
            return True
        power_of_ten = 10 ** len(str(number))
        earlier = set()
        for target in targets:
            if target >= number:
                earlier.add(target - number)
            if number and target % number == 0:
                earlier.add(target // number)
            if concatenation and target % power_of_ten == number:
                earlier.add(target // power_of_ten)
        targets = earlier
    return first in targets


@hookimpl
def part1(data: list[Equation]) -> int:
    return sum(equation[0] for equation in data if is_possible(equation, concatenation=False))


@hookimpl
def part2(data: list[Equation]) -> int:
    return sum(equation[0] for equation in data if is_possible(equation, concatenation=True))
