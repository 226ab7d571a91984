"""Opening the Turing Lock.

Technique: interpreter.

The input is a program for a computer with two registers, and we simply run it. Real programs build
a number in register a, and then count in b the steps of its Collatz sequence: halve it if it is
even, and otherwise triple it and add one, until it is 1. That takes only a few hundred rounds, so
no short cut is needed.
"""

from aoc import InputError, hookimpl
from aoc.common import lines

Program = list[list[str]]  # the words of each line

MAX_STEPS = 50_000


@hookimpl
def parse(text: str) -> Program:
    form = r"(?:hlf|tpl|inc) [ab]|(?:jmp|ji[eo] [ab],) [+-]\d+"
    return [instruction.replace(",", "").split() for instruction in lines(form, text)]


def run(program: Program, a: int, register: str) -> int:
    """Run the program with this value in register a, and return what a register ends with."""
    registers, here = {"a": a, "b": 0}, 0
    if register not in registers:
        raise InputError("the parameter register must be a or b")
    for _ in range(MAX_STEPS):
        if not 0 <= here < len(program):
            return registers[register]
        jump = 1
        match program[here]:
            case "hlf", name:
                registers[name] //= 2
            case "tpl", name:
                registers[name] *= 3
            case "inc", name:
                registers[name] += 1
            case "jmp", offset:
                jump = int(offset)
            case "jie", name, offset if registers[name] % 2 == 0:
                jump = int(offset)
            case "jio", name, offset if registers[name] == 1:
                jump = int(offset)
        here += jump
    raise InputError(f"the program has not ended after {MAX_STEPS} steps")


@hookimpl
def part1(data: Program, register: str = "b") -> int:
    return run(data, 0, register)


@hookimpl
def part2(data: Program, register: str = "b") -> int:
    return run(data, 1, register)
