"""Sunny with a Chance of Asteroids.

Technique: interpreter.

The computer of day 2 gains input and output, jumps, comparisons, and modes that say whether a
parameter is an address or a plain value. All of that is in the module `intcode`, which the later
days share.

The input is a program that tests the computer. We run it with the input 1, and then with 5. It
writes a 0 for each test that passes, and its last output is the answer.
"""

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def diagnostic_code(program: Program, system: int) -> int:
    """Return the program's last output, if all the tests before it have passed."""
    *tests, code = Machine(program).finish(system)
    if any(tests):
        raise InputError("a test fails: every output before the diagnostic code must be 0")
    return code


@hookimpl
def part1(data: Program, system: int = 1) -> int:
    return diagnostic_code(data, system)


@hookimpl
def part2(data: Program, system: int = 5) -> int:
    return diagnostic_code(data, system)
