"""I Heard You Like Registers: run the instructions, and keep the highest value on the way."""

from collections import defaultdict
from operator import eq, ge, gt, le, lt, ne

from aoc import hookimpl
from aoc.common import records

Program = list[tuple[str, int, str, str, int]]  # register, change, and the condition's three words

COMPARISONS = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


@hookimpl
def parse(text: str) -> Program:
    pattern = r"([a-z]+) (inc|dec) (-?\d+) if ([a-z]+) ([=!]=|[<>]=?) (-?\d+)"
    return [
        (target, int(amount) if verb == "inc" else -int(amount), tested, comparison, int(value))
        for target, verb, amount, tested, comparison, value in records(pattern, text)
    ]


def run(program: Program) -> tuple[int, int]:
    """The highest value in a register at the end, and at any time."""
    registers: dict[str, int] = defaultdict(int)
    highest = 0
    for target, change, tested, comparison, value in program:
        registers[target] += change if COMPARISONS[comparison](registers[tested], value) else 0
        highest = max(highest, registers[target])
    return max(registers.values()), highest


@hookimpl
def part1(data: Program) -> int:
    return run(data)[0]


@hookimpl
def part2(data: Program) -> int:
    return run(data)[1]
