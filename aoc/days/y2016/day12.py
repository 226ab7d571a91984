"""Leonardo's Monorail: run the program, on a computer that skips through its adding loops."""

from aoc import hookimpl

from .assembunny import Computer, Program, assemble


@hookimpl
def parse(text: str) -> Program:
    return assemble(text, "cpy inc dec jnz")


@hookimpl
def part1(data: Program) -> int:
    return Computer(data).result()


@hookimpl
def part2(data: Program) -> int:
    return Computer(data, c=1).result()
