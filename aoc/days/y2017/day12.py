"""Digital Plumber.

Technique: flood fill, connected components.

Programs are joined by two-way pipes, which makes an undirected graph. A group is everything that
can be reached from one program, so a flood fill from program 0 answers part 1. Part 2 counts the
groups, by starting a new fill from each program that no earlier one has reached.
"""

from aoc import InputError, hookimpl
from aoc.common import components, flood, ints, records

Pipes = dict[int, list[int]]


@hookimpl
def parse(text: str) -> Pipes:
    pipes: Pipes = {}
    for number, (program, others) in enumerate(records(r"(\d+) <-> (\d+(?:, \d+)*)", text), 1):
        if int(program) in pipes:
            raise InputError(f"line {number}: program {program} is listed twice")
        pipes[int(program)] = ints(others)
    check_two_way(pipes)
    return pipes


def check_two_way(pipes: Pipes) -> None:
    """Refuse a pipe that is listed at only one of its ends."""
    for number, (a, ends) in enumerate(pipes.items(), 1):
        for b in ends:
            if a not in pipes.get(b, []):
                raise InputError(f"line {number}: {a} has a pipe to {b}, but {b} has none back")


@hookimpl
def part1(data: Pipes) -> int:
    if 0 not in data:
        raise InputError("there is no program 0")
    return len(flood([0], lambda program: data[program]))


@hookimpl
def part2(data: Pipes) -> int:
    return len(components(data, lambda program: data[program]))
