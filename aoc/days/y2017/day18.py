"""Duet: each program is a generator that pauses when it has nothing to receive.

The two take turns until neither has been sent anything that it can use.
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
    """What a program sends in each turn. A turn lasts until it has to wait, or ends."""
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
    inboxes = deque[int](), deque[int]()
    zero, one = (turns(Tablet(data, p=p), inbox) for p, inbox in enumerate(inboxes))
    total = 0
    while True:
        inboxes[1].extend(next(zero, []))
        sent = next(one, [])
        if not sent:
            return total
        inboxes[0].extend(sent)
        total += len(sent)
