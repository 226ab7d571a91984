"""Coprocessor Conflagration: the program's two inner loops ask, slowly, if a number is composite.

They try every d and e from 2 up to b, and clear f when d * e == b. Wherever exactly those loops
stand, under any names for their five registers, one step does all that they would. The rest of the
program is run as it is written, so nothing is assumed of which numbers it tests, or why.
"""

from functools import cache
from math import isqrt

from aoc import InputError, hookimpl
from aoc.common import lines

from .tablet import VALUE, Program, Tablet, assemble

LOOPS = assemble(
    [
        "set d 2",
        *("set e 2", "set g d", "mul g e", "sub g b", "jnz g 2", "set f 0"),
        *("sub e -1", "set g e", "sub g b", "jnz g -8"),
        *("sub d -1", "set g d", "sub g b", "jnz g -13"),
    ]
)
MAX_TESTED = 10**7


@hookimpl
def parse(text: str) -> Program:
    return assemble(lines(f"(?:set|sub|mul) [a-z] {VALUE}|jnz {VALUE} {VALUE}", text))


def loop_registers(code: Program) -> list[str]:
    """The registers that play b, d, e, f and g, if the code is LOOPS; else none."""
    if len(code) < len(LOOPS):
        return []
    roles = {role: name for a, b in zip(LOOPS, code) for role, name in zip(a, b) if len(role) == 1}
    names = {role: roles[role] for role in "bdefg" if roles[role].isalpha()}
    renamed = [(operation, names.get(x, x), names.get(y, y)) for operation, x, y in LOOPS]
    return list(names.values()) if renamed == code and len(set(names.values())) == 5 else []


@cache
def is_composite(n: int) -> bool:
    return any(n % divisor == 0 for divisor in range(2, isqrt(n) + 1))


def run(program: Program, a: int) -> Tablet:
    # Only the loops' first instruction is replaced, so a jump into their middle still works.
    patched = program.copy()
    loops = {i: loop_registers(program[i : i + len(LOOPS)]) for i in range(len(program))}
    for i, names in loops.items():
        if names:
            patched[i] = "loops", "", ""
    tablet = Tablet(patched, a=a, h=0)
    registers = tablet.registers
    for _ in tablet.run():
        b, d, e, f, g = loops[tablet.position - 1]
        tested = registers[b]
        if not 3 <= tested <= MAX_TESTED:  # below 3 the loops never end
            raise InputError(f"line {tablet.position}: {b} is {tested}, not 3 to {MAX_TESTED:,}")
        registers |= {d: tested, e: tested, f: 0 if is_composite(tested) else registers[f], g: 0}
        tablet.multiplications += (tested - 2) ** 2
        tablet.position += len(LOOPS) - 1
    return tablet


@hookimpl
def part1(data: Program) -> int:
    return run(data, a=0).multiplications


@hookimpl
def part2(data: Program) -> int:
    return run(data, a=1).registers["h"]
