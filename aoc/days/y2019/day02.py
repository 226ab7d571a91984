"""1202 Program Alarm.

Technique: interpreter, brute force.

The input is a program for a computer that can only add, multiply and halt. Part 1 runs it with two
given numbers, the noun and the verb, and part 2 asks which two give a certain result.

Trying all ten thousand pairs is quick enough. We can do with about a hundred runs, because a real
program's result is linear: a constant, plus a multiple of the noun, plus a multiple of the verb.
Three runs give those three numbers. If further runs agree with the formula, we only run the pairs
that it predicts, and otherwise we run them all.

This first computer has no spare memory and no input, so it does not use the `intcode` machine of
the later days.
"""

from itertools import product

from aoc import InputError, hookimpl

from .intcode import ADD, HALT, MAX_BITS, MULTIPLY, Program, read_program


@hookimpl
def parse(text: str) -> Program:
    program = read_program(text)
    if not 5 <= len(program) <= 1000 or program[0] not in (ADD, MULTIPLY):
        raise InputError("the program must have 5 to 1000 numbers, and begin with 1 or 2")
    return program


def output(program: Program, noun: int, verb: int) -> int | None:
    """Return what is left at address 0, or None if the program goes wrong."""
    memory = [program[0], noun, verb, *program[3:]]
    for at in range(0, len(memory), 4):
        operation, *addresses = memory[at : at + 4]
        if operation == HALT:
            return memory[0]
        if operation not in (ADD, MULTIPLY) or len(addresses) < 3:
            return None
        if min(addresses) < 0 or max(addresses) >= len(memory):
            return None
        a, b, target = addresses
        memory[target] = memory[a] + memory[b] if operation == ADD else memory[a] * memory[b]
        if memory[target].bit_length() > MAX_BITS:
            return None
    return None


@hookimpl
def part1(data: Program, noun: int = 12, verb: int = 2) -> int:
    if max(noun, verb) >= len(data):
        raise InputError(f"there is no address {max(noun, verb)}; set --param noun and verb")
    if (result := output(data, noun, verb)) is None:
        raise InputError("the program meets a bad instruction or address before it halts")
    return result


@hookimpl
def part2(data: Program, target: int = 19_690_720) -> int:
    words = range(min(100, len(data)))
    pairs = list(product(words, words))
    base = output(data, 0, 0) or 0
    per_noun = (output(data, 1, 0) or 0) - base
    per_verb = (output(data, 0, 1) or 0) - base

    def linear(noun: int, verb: int) -> int:
        return base + noun * per_noun + verb * per_verb

    if all(output(data, word, word) == linear(word, word) for word in words):
        pairs = [pair for pair in pairs if linear(*pair) == target]
    found = [100 * noun + verb for noun, verb in pairs if output(data, noun, verb) == target]
    if len(found) != 1:
        raise InputError(f"{len(found)} pairs give {target}, not one; check --param target")
    return found[0]
