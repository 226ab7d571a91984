"""Coprocessor Conflagration.

Technique: reverse engineering, interpreter.

The input is an assembly program that would run for ages in part 2, so we have to see what it does.
It steps through a range of numbers and counts those that are not prime. Its test is very slow: two
nested loops try every d and e from 2 up to b, and clear the flag f if d * e == b.

We look for exactly those two loops, under any names for their five registers, and replace them with
one step that leaves the registers as they would. That step tests for a divisor only up to the
square root. For part 1 it also adds the (b - 2)**2 multiplications that the loops would have made.
The rest of the program runs as it is written, so we assume nothing about which numbers it tests.
"""

from functools import cache
from math import isqrt

from aoc import InputError, hookimpl
from aoc.common import lines

from .tablet import VALUE, Program, Tablet, assemble

LOOPS_SOURCE = """\
set d 2
set e 2
set g d
mul g e
sub g b
jnz g 2
set f 0
sub e -1
set g e
sub g b
jnz g -8
sub d -1
set g d
sub g b
jnz g -13"""
LOOPS = assemble(LOOPS_SOURCE.splitlines())
MAX_TESTED = 10**7


@hookimpl
def parse(text: str) -> Program:
    return assemble(lines(f"(?:set|sub|mul) [a-z] {VALUE}|jnz {VALUE} {VALUE}", text))


def loop_registers(code: Program) -> list[str]:
    """Return the registers that play b, d, e, f and g if the code is LOOPS, or else nothing."""
    if len(code) < len(LOOPS):
        return []
    names = {}  # the name that the code has for each register of LOOPS
    for (_, *expected), (_, *found) in zip(LOOPS, code):
        for role, name in zip(expected, found):
            if role.isalpha() and name.isalpha():
                names[role] = name
    renamed = [(operation, names.get(x, x), names.get(y, y)) for operation, x, y in LOOPS]
    if renamed != code or len(set(names.values())) != 5:
        return []
    return [names[role] for role in "bdefg"]


@cache
def is_composite(n: int) -> bool:
    """Return whether a number is the product of two numbers above 1."""
    return any(n % divisor == 0 for divisor in range(2, isqrt(n) + 1))


def run(program: Program, a: int) -> Tablet:
    """Run the program with this value in register a, and return the finished machine."""
    # Only the loops' first instruction is replaced, so a jump into their middle still works.
    patched = program.copy()
    loops = {i: loop_registers(program[i : i + len(LOOPS)]) for i in range(len(program))}
    for i, names in loops.items():
        if names:
            patched[i] = "loops", "", ""
    tablet = Tablet(patched, a=a, h=0)
    registers = tablet.registers
    for _ in tablet.run():  # It stops at each instruction that it does not know: ours.
        b, d, e, f, g = loops[tablet.position - 1]
        tested = registers[b]
        if not 3 <= tested <= MAX_TESTED:  # below 3 the loops never end
            raise InputError(f"line {tablet.position}: {b} is {tested}, not 3 to {MAX_TESTED:,}")
        registers |= {d: tested, e: tested, g: 0}
        if is_composite(tested):
            registers[f] = 0
        tablet.multiplications += (tested - 2) ** 2
        tablet.position += len(LOOPS) - 1
    return tablet


@hookimpl
def part1(data: Program) -> int:
    return run(data, a=0).multiplications


@hookimpl
def part2(data: Program) -> int:
    return run(data, a=1).registers["h"]
