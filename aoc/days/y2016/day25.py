"""Clock Signal: try each number. A signal goes on for ever once the computer's state repeats."""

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
    seen = set()
    with suppress(EndlessLoop):
        for sent, wanted in zip(computer.run(), cycle((0, 1))):
            if sent != wanted:
                break
            state = sent, computer.here, *computer.registers.values(), *computer.program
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
