"""Trash Compactor.

Technique: parsing, string processing.

Sums and products are written side by side, each with its numbers above its operator. Part 1 reads a
number from each row, and part 2 from each column of characters.

In part 2 it matters how the digits line up, so we cannot split the rows at spaces. We cut the sheet
at the columns that are empty from top to bottom, and keep each block with its spaces. Part 2 is
then part 1 on the transposed block. The order of the numbers makes no difference to a sum or a
product.
"""

import re
from collections.abc import Iterable
from math import prod

from aoc import InputError, hookimpl

Problems = list[tuple[list[str], str]]  # the rows of digits, with their spaces, and the operator

MAX_DIGITS = 20  # across or down


@hookimpl
def parse(text: str) -> Problems:
    sheet = text.rstrip().split("\n")
    if not 2 <= len(sheet) <= MAX_DIGITS + 1:
        raise InputError(f"this day needs 1 to {MAX_DIGITS} rows of numbers, and one of operators")
    width = max(map(len, sheet))
    sheet = [row.ljust(width) for row in sheet]
    # One character for each column, a space if it is empty, so that each problem is a word.
    outline = "".join(" " if set(column) == {" "} else "#" for column in zip(*sheet))
    problems = []
    for word in re.finditer("#+", outline):
        *rows, operator = [row[word.start() : word.end()] for row in sheet]
        check_problem(rows, operator.strip(), word.start() + 1)
        problems.append((rows, operator.strip()))
    return problems


def check_problem(rows: list[str], operator: str, column: int) -> None:
    """Refuse a problem unless it has a number in each row, and one operator below them."""
    bottom = f"row {len(rows) + 1}, column {column}"
    if operator not in ("+", "*"):
        raise InputError(f"{bottom}: a problem ends with one + or *")
    for number, row in enumerate(rows, 1):
        if not re.fullmatch(rf" *\d{{1,{MAX_DIGITS}}} *", row):
            raise InputError(f"row {number}, column {column}: a problem has one number in each row")
    if any(digits.isspace() for digits in columns(rows)):
        raise InputError(f"{bottom}: the operator is not under its numbers")


def columns(rows: list[str]) -> list[str]:
    """Return each column of characters, read from the top down."""
    return ["".join(column) for column in zip(*rows)]


def result(numbers: Iterable[str], operator: str) -> int:
    """Add or multiply the numbers, ignoring the spaces in them."""
    values = [int(number.replace(" ", "")) for number in numbers]
    return sum(values) if operator == "+" else prod(values)


@hookimpl
def part1(data: Problems) -> int:
    return sum(result(rows, operator) for rows, operator in data)


@hookimpl
def part2(data: Problems) -> int:
    return sum(result(columns(rows), operator) for rows, operator in data)
