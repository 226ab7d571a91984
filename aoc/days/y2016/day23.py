"""Safe Cracking.

Technique: interpreter.

The computer of day 12 gains an instruction that changes other instructions. Real programs compute
the factorial of register a, toggle their own last lines, and add a product. They multiply by adding
one at a time, which for twelve eggs takes billions of steps.

The computer in `assembunny.py` notices a loop that only counts, and does all of its rounds at once.
It watches what the running program does and not how it is written, so a toggled instruction cannot
mislead it.
"""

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
