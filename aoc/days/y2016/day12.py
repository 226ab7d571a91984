"""Leonardo's Monorail.

Technique: interpreter.

The input is a program for a computer with four registers. Real programs compute a Fibonacci number
and add a product to it, all by adding one at a time, so a plain interpreter runs about thirty
million instructions in part 2. The computer in `assembunny.py` notices a loop that only counts, and
does all of its rounds with one multiplication.
"""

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
