"""Springdroid Adventure.

Technique: Boolean algebra.

We must write a few lines of logic that tell a droid when to jump, from sensors that show which of
the next tiles are ground. A jump lands four tiles ahead, on D. So the droid jumps when there is a
hole at A, B or C, and D is ground. Jumping as early as possible leaves the most room for the next
jump. The language has only two registers to write to, so we use De Morgan's law: there is a hole
when not (A and B and C).

When running, the droid sees further, and an early jump can strand it. So it must also be able to go
on from D, by a step to E or by another jump to H. Real hulls are made of stretches nine tiles long,
and this rule crosses every such stretch that can be crossed at all.
"""

from aoc import InputError, hookimpl

from .intcode import Machine, Program, printed, read_program, typed

JUMP_A_HOLE = ["OR A J", "AND B J", "AND C J", "NOT J J", "AND D J"]  # not (A and B and C) and D
IF_IT_CAN_GO_ON = ["OR E T", "OR H T", "AND T J"]  # and (E or H)


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def damage(program: Program, script: list[str]) -> int:
    """Run the droid with a script, and return the hull damage that it reports."""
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
