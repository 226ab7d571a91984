"""Category Six.

Technique: simulation, queue.

Fifty Intcode computers send each other packets. No threads are needed: each has a queue, and they
take turns, each running until it has read all that waits for it. One with an empty queue is given
-1.

A device called the NAT keeps the last packet that was sent to address 255, and passes it to
computer 0 whenever the network is idle. We take the network to be idle after a round in which no
computer had a packet to read and none sent one. Part 1 is the first Y that the NAT gets, and part 2
the first that it sends twice in a row.
"""

from collections.abc import Iterator
from itertools import pairwise

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program, triples

NAT = 255
NO_PACKET = -1
MAX_ROUNDS = 5000  # a real network needs under a hundred
FUEL = 500_000  # for each computer; a real one needs about a fifth of that


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def nat_log(program: Program, size: int) -> Iterator[tuple[str, int]]:
    """Run the network, and yield "gets" or "sends" with the Y of each of the NAT's packets."""
    fresh = Machine(program, FUEL)
    computers = [fresh.copy() for _ in range(size)]
    queues = [[address] for address in range(size)]
    kept: list[int] = []
    for _ in range(MAX_ROUNDS):
        idle = not any(queues)
        for address, computer in enumerate(computers):
            inputs = queues[address] or [NO_PACKET]
            queues[address] = []
            for to, x, y in triples(computer.run(*inputs)):
                idle = False
                if to == NAT:
                    kept = [x, y]
                    yield "gets", y
                elif 0 <= to < size:
                    queues[to] += x, y
                else:
                    raise InputError(f"computer {address} sends to {to}, which is no address")
        if all(computer.halted for computer in computers):
            raise InputError("every computer halts before the NAT has the answer")
        if idle and kept:
            queues[0] += kept
            yield "sends", kept[1]
    raise InputError(f"the NAT has no answer after {MAX_ROUNDS} rounds")


@hookimpl
def part1(data: Program, computers: int = 50) -> int:
    return next(y for _, y in nat_log(data, computers))


@hookimpl
def part2(data: Program, computers: int = 50) -> int:
    sent = (y for event, y in nat_log(data, computers) if event == "sends")
    return next(y for before, y in pairwise(sent) if y == before)
