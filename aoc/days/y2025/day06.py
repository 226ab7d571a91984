"""Trash Compactor: cut the sheet at its empty columns, and read each block by rows or columns."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from math import prod

from aoc import InputError, hookimpl

Problems = list[tuple[list[str], str]]  # the rows of digits, with their spaces, and the operator

MAX_DIGITS = 20  # across or down


@hookimpl
def parse(text: str) -> Problems:
    sheet = text.rstrip().split("\n")
    if not 2 <= len(sheet) <= MAX_DIGITS + 1:
        raise InputError(f"this day needs 1 to {MAX_DIGITS} rows of numbers, and one of operators")
    used = "".join(" #"[set(column) != {" "}] for column in zip_longest(*sheet, fillvalue=" "))
    problems = []
    for block in re.finditer("#+", used):
        *rows, operator = (row[block.start() : block.end()].ljust(len(block[0])) for row in sheet)
        where = f"column {block.start() + 1}"
        if operator.strip() not in ("+", "*"):
            raise InputError(f"row {len(sheet)}, {where}: a problem ends with one + or *")
        for number, row in enumerate(rows, 1):
            if not re.fullmatch(rf" *\d{{1,{MAX_DIGITS}}} *", row):
                raise InputError(f"row {number}, {where}: a problem has one number in each row")
        if not all("".join(column).strip() for column in zip(*rows)):
            raise InputError(f"row {len(sheet)}, {where}: the operator is not under its numbers")
        problems.append((rows, operator.strip()))
    return problems


def result(numbers: Iterable[str], operator: str) -> int:
    values = [int(number.replace(" ", "")) for number in numbers]
    return sum(values) if operator == "+" else prod(values)


@hookimpl
def part1(data: Problems) -> int:
    return sum(result(rows, operator) for rows, operator in data)


@hookimpl
def part2(data: Problems) -> int:
    return sum(result(map("".join, zip(*rows)), operator) for rows, operator in data)
