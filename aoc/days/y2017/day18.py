"""Duet.

Technique: interpreter, queue.

The input is a program in a small assembly language. `tablet.py` does its arithmetic and jumps, and
hands us each snd and rcv, since their meaning differs between the parts.

In part 2 two copies of the program send each other numbers. Each copy is a Python generator that
pauses when it has nothing to receive, and the two take turns. A program's results do not depend on
when it runs, so each may run as far as it can. Once program 1 has had a turn without sending
anything, program 0 has nothing new to work on, and neither will ever move again.
"""

from collections import deque
from collections.abc import Iterator

from aoc import InputError, hookimpl
from aoc.common import lines

from .tablet import VALUE, Program, Tablet, assemble


@hookimpl
def parse(text: str) -> Program:
    pattern = f"(?:set|add|mul|mod) [a-z] {VALUE}|jgz {VALUE} {VALUE}|snd {VALUE}|rcv [a-z]"
    return assemble(lines(pattern, text))


@hookimpl
def part1(data: Program) -> int:
    tablet, sound = Tablet(data), None
    for operation, x, _ in tablet.run():
        if operation == "snd":
            sound = tablet.registers[x]
        elif tablet.registers[x]:
            if sound is None:
                raise InputError(f"line {tablet.position}: there is no sound to recover yet")
            return sound
    raise InputError("the program ends without recovering a sound")


def turns(tablet: Tablet, inbox: deque[int]) -> Iterator[list[int]]:
    """Yield what a program sends in each turn. A turn lasts until it has to wait, or ends."""
    sent = []
    for operation, x, _ in tablet.run():
        if operation == "snd":
            sent.append(tablet.registers[x])
        else:
            while not inbox:
                yield sent
                sent = []
            tablet.registers[x] = inbox.popleft()
    yield sent


@hookimpl
def part2(data: Program) -> int:
    inbox_0: deque[int] = deque()
    inbox_1: deque[int] = deque()
    program_0 = turns(Tablet(data, p=0), inbox_0)
    program_1 = turns(Tablet(data, p=1), inbox_1)
    total = 0
    while True:
        inbox_1.extend(next(program_0, []))
        sent = next(program_1, [])
        if not sent:
            return total
        inbox_0.extend(sent)
        total += len(sent)
