"""Sunny with a Chance of Asteroids: run the diagnostics for system 1, then for system 5."""

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def diagnostic_code(program: Program, system: int) -> int:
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
