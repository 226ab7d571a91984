"""The Intcode computer, which many days of 2019 run on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from aoc import InputError

ADD, MULTIPLY, READ, WRITE, JUMP_IF, JUMP_UNLESS, LESS, EQUAL, REBASE, HALT = *range(1, 10), 99
IMMEDIATE, RELATIVE = 1, 2


@cache
def decode(instruction: int) -> tuple[int, int, int, int]:
    """The operation, and the modes of its three operands."""
    modes = instruction // 100 % 10, instruction // 1000 % 10, instruction // 10000
    if instruction < 0 or instruction % 100 not in (*range(1, 10), HALT) or max(modes) > RELATIVE:
        raise InputError(f"the program reaches {instruction}, which is no instruction")
    return instruction % 100, *modes


def run(program: list[int], inputs: Iterable[int] = ()) -> Iterator[int]:
    """The program's outputs. An input is taken only when needed, so machines can be chained."""
    memory = defaultdict(int, enumerate(program))
    feed = iter(inputs)
    at = base = 0
    while True:
        operation, mode_a, mode_b, mode_c = decode(memory[at])
        a = memory[at + 1]
        if operation == HALT:
            return
        if operation == READ:
            value = next(feed, None)
            if value is None:
                raise InputError(f"address {at}: the program wants more input than there is")
            memory[a + base if mode_a else a] = value
            at += 2
            continue
        if mode_a != IMMEDIATE:
            a = memory[a + base if mode_a else a]
        if operation == REBASE:
            base += a
            at += 2
            continue
        if operation == WRITE:
            yield a
            at += 2
            continue
        b = memory[at + 2]
        if mode_b != IMMEDIATE:
            b = memory[b + base if mode_b else b]
        if operation == JUMP_IF:
            at = b if a else at + 3
        elif operation == JUMP_UNLESS:
            at = at + 3 if a else b
        else:
            target = memory[at + 3] + base if mode_c else memory[at + 3]
            if operation == ADD:
                memory[target] = a + b
            elif operation == MULTIPLY:
                memory[target] = a * b
            else:
                memory[target] = 1 if (a < b if operation == LESS else a == b) else 0
            at += 4
