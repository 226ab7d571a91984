"""Safe Cracking: run the program, on a computer that skips through its multiplying loops."""

from aoc import hookimpl

from .assembunny import Computer, Program, assemble


@hookimpl
def parse(text: str) -> Program:
    return assemble(text, "cpy inc dec jnz tgl")


@hookimpl
def part1(data: Program, eggs: int = 7) -> int:
    return Computer(data, a=eggs).result()


@hookimpl
def part2(data: Program, eggs: int = 12) -> int:
    return Computer(data, a=eggs).result()
