"""Handheld Halting.

Technique: interpreter, cycle detection, brute force.

The program has no conditional jumps, so once it comes back to an instruction it will loop for ever.
A set of the instructions that have run tells us when that happens, which is part 1.

Part 2 asks which one swap of a jmp and a nop lets it end. We try each swap and run the program
again. Only instructions that the looping run reaches are worth trying, since changing any other
would make no difference.
"""

from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records

Program = list[tuple[str, int]]

SWAPS = {"jmp": "nop", "nop": "jmp"}


class Run(NamedTuple):
    accumulator: int
    position: int  # outside the program, or where it would have gone on for a second time
    visited: set[int]


@hookimpl
def parse(text: str) -> Program:
    return [(operation, int(n)) for operation, n in records(r"(acc|jmp|nop) ([+-]\d+)", text)]


def run(program: Program) -> Run:
    """Run the program until it leaves its instructions, or is about to repeat one."""
    accumulator, position, visited = 0, 0, set()
    while 0 <= position < len(program) and position not in visited:
        visited.add(position)
        operation, argument = program[position]
        accumulator += argument if operation == "acc" else 0
        position += argument if operation == "jmp" else 1
    return Run(accumulator, position, visited)


def loop(program: Program) -> Run:
    """Run the unchanged program, and refuse it unless it loops."""
    result = run(program)
    if result.position not in result.visited:
        raise InputError("the program runs off its ends, but it should loop for ever")
    return result


@hookimpl
def part1(data: Program) -> int:
    return loop(data).accumulator


@hookimpl
def part2(data: Program) -> int:
    results = []
    for i in loop(data).visited:
        operation, argument = data[i]
        if operation in SWAPS:
            result = run([*data[:i], (SWAPS[operation], argument), *data[i + 1 :]])
            if result.position == len(data):
                results.append(result.accumulator)
    if len(results) != 1:
        raise InputError(f"{len(results)} swaps of a jmp or nop make the program end, not one")
    return results[0]
