"""Sensor Boost: run the program with the input 1, then 2. The computer is the helper `intcode`."""

from aoc import hookimpl

from .intcode import Machine, Program, read_program


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def output(program: Program, mode: int) -> str:
    """A real input writes one number; a test program may write several."""
    return ",".join(map(str, Machine(program).finish(mode)))


@hookimpl
def part1(data: Program) -> str:
    return output(data, 1)


@hookimpl
def part2(data: Program) -> str:
    return output(data, 2)
