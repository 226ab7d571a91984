"""Digital Plumber: the groups are the connected components of the pipes."""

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
    for number, (a, ends) in enumerate(pipes.items(), 1):
        for b in ends:
            if a not in pipes.get(b, []):
                raise InputError(f"line {number}: {a} has a pipe to {b}, but {b} has none back")
    return pipes


@hookimpl
def part1(data: Pipes) -> int:
    if 0 not in data:
        raise InputError("there is no program 0")
    return len(flood([0], data.__getitem__))


@hookimpl
def part2(data: Pipes) -> int:
    return len(components(data, data.__getitem__))
