"""I Heard You Like Registers.

Technique: interpreter, hash table.

Each instruction changes a register if a condition on another register holds. A dictionary whose
missing values are 0 holds the registers, and a table maps each comparison's symbol to its function.
Only the register that has just changed can set a new record, so one run answers both parts.
"""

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
    """Return the highest value in any register at the end, and at any time."""
    registers: dict[str, int] = defaultdict(int)
    highest = 0
    for target, change, tested, comparison, value in program:
        if COMPARISONS[comparison](registers[tested], value):
            registers[target] += change
        highest = max(highest, registers[target])
    return max(registers.values()), highest


@hookimpl
def part1(data: Program) -> int:
    return run(data)[0]


@hookimpl
def part2(data: Program) -> int:
    return run(data)[1]
