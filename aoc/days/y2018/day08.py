"""Memory Maneuver: read the tree with a stack of open nodes, and list children before parents."""

from itertools import islice

from aoc import InputError, hookimpl
from aoc.common import ints, line

Nodes = list[tuple[list[int], list[int]]]  # each one's children, by index, and its metadata


@hookimpl
def parse(text: str) -> Nodes:
    numbers = iter(ints(line(r"\d{1,9}(?: \d{1,9})*", text)))

    def take(count: int) -> list[int]:
        taken = list(islice(numbers, count))
        if len(taken) < count:
            raise InputError("the numbers end in the middle of a node")
        return taken

    nodes: Nodes = []
    unfinished: list[tuple[list[int], list[int]]] = [(take(2), [])]  # header, children so far
    while unfinished:
        (child_count, entry_count), children = unfinished[-1]
        if entry_count == 0:
            raise InputError("a node has no metadata; each needs at least one entry")
        if len(children) < child_count:
            unfinished.append((take(2), []))
            continue
        unfinished.pop()
        if unfinished:
            unfinished[-1][1].append(len(nodes))
        nodes.append((children, take(entry_count)))
    if list(numbers):
        raise InputError("there are numbers after the end of the root node")
    return nodes


@hookimpl
def part1(data: Nodes) -> int:
    return sum(sum(metadata) for _, metadata in data)


@hookimpl
def part2(data: Nodes) -> int:
    values: list[int] = []
    for children, metadata in data:
        named = [values[children[entry - 1]] for entry in metadata if 1 <= entry <= len(children)]
        values.append(sum(named if children else metadata))
    return values[-1]
