"""Springdroid Adventure: jump when a hole is near and the landing, four tiles on, is ground.

When running, the droid must also be able to go on from there: by a step to E, or a jump to H.
Every hull is a row of stretches nine tiles long, and this crosses each one that can be crossed.
"""

from aoc import InputError, hookimpl

from .intcode import Machine, Program, printed, read_program, typed

JUMP_A_HOLE = ["OR A J", "AND B J", "AND C J", "NOT J J", "AND D J"]
IF_IT_CAN_GO_ON = ["OR E T", "OR H T", "AND T J"]


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def damage(program: Program, script: list[str]) -> int:
    droid = Machine(program)
    if not printed(droid.run()).rstrip().endswith("instructions:"):
        raise InputError("the program does not ask for springscript instructions")
    report = droid.finish(*typed(*script))[-1]
    if report < 128:
        raise InputError(f"the droid falls into space when it is told to {script[-1]}")
    return report


@hookimpl
def part1(data: Program) -> int:
    return damage(data, [*JUMP_A_HOLE, "WALK"])


@hookimpl
def part2(data: Program) -> int:
    return damage(data, [*JUMP_A_HOLE, *IF_IT_CAN_GO_ON, "RUN"])
