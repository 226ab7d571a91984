"""Clock Signal.

Technique: interpreter, cycle detection.

We want the lowest starting value that makes a program send 0, 1, 0, 1 for ever. We try each value
in turn, and drop it at its first wrong output. No number of right outputs proves that the signal
goes on, but a repeated state does: if the computer is exactly as it was at an earlier output, it
will do the same again.

Real programs add a constant to the starting value and send the binary digits of the sum over and
over. They halve by counting, which the computer in `assembunny.py` does in a few steps.
"""

from contextlib import suppress
from itertools import cycle

from aoc import InputError, hookimpl

from .assembunny import Computer, EndlessLoop, Program, assemble


@hookimpl
def parse(text: str) -> Program:
    program = assemble(text, "cpy inc dec jnz tgl out")
    if all(operation != "out" for operation, _, _ in program):
        raise InputError("the program has no out instruction, so it sends no signal")
    return program


def is_clock(computer: Computer) -> bool:
    """Return whether the computer sends 0, 1, 0, 1 and so on for ever."""
    seen = set()
    with suppress(EndlessLoop):
        for sent, wanted in zip(computer.run(), cycle((0, 1))):
            if sent != wanted:
                break
            state = sent, computer.here, tuple(computer.registers.values()), tuple(computer.program)
            if state in seen:
                return True
            seen.add(state)
    return False


@hookimpl
def part1(data: Program) -> int:
    computer, a = Computer(data, a=1), 1
    while not is_clock(computer):
        a += 1
        computer = Computer(data, steps=computer.steps, a=a)  # all tries share one limit on steps
    return a
