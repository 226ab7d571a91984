"""Sensor Boost.

Technique: interpreter.

The Intcode computer is completed by a third mode, in which an address counts from a base that the
program can move, and by memory beyond the program's end. See the module `intcode` for both. The
input is another test of the computer, which we run with the input 1, and then with 2.
"""

from aoc import hookimpl

from .intcode import Machine, Program, read_program


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def output(program: Program, mode: int) -> str:
    """Return what the program writes: one number for a real input, perhaps more for a test."""
    return ",".join(map(str, Machine(program).finish(mode)))


@hookimpl
def part1(data: Program) -> str:
    return output(data, 1)


@hookimpl
def part2(data: Program) -> str:
    return output(data, 2)
