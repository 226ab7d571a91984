"""Memory Maneuver.

Technique: tree traversal, stack.

The numbers describe a tree. Each node gives how many children and metadata entries it has, then its
children in full, and then the entries. We cannot tell where a node's entries are until all its
children have been read.

A function that calls itself for each child is the natural way to read this. We keep the unfinished
nodes on a stack of our own, which does the same and cannot run into Python's recursion limit. A
node is finished after all its children, so their values are known by the time that part 2's rule
needs them.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import ints, line


class Node(NamedTuple):
    metadata: list[int]
    value: int


class OpenNode(NamedTuple):
    """A node whose header has been read, with the children that have been read so far."""

    child_count: int
    entry_count: int
    children: list[Node]


def take(numbers: Iterator[int], count: int) -> list[int]:
    """Return the next `count` numbers."""
    taken = list(islice(numbers, count))
    if len(taken) < count:
        raise InputError("the numbers end in the middle of a node")
    return taken


def read_header(numbers: Iterator[int]) -> OpenNode:
    """Read the two numbers that begin a node."""
    child_count, entry_count = take(numbers, 2)
    if entry_count == 0:
        raise InputError("a node has no metadata; each needs at least one entry")
    return OpenNode(child_count, entry_count, [])


def value_of(children: list[Node], metadata: list[int]) -> int:
    """Return a node's value. If it has children, its entries pick among them, counting from 1."""
    if not children:
        return sum(metadata)
    return sum(children[entry - 1].value for entry in metadata if 1 <= entry <= len(children))


@hookimpl
def parse(text: str) -> list[Node]:
    """Return all the nodes in the order in which they end, so that the root is last."""
    numbers = iter(ints(line(r"\d{1,9}(?: \d{1,9})*", text)))
    nodes = []
    stack = [read_header(numbers)]
    while stack:
        child_count, entry_count, children = stack[-1]
        if len(children) < child_count:
            stack.append(read_header(numbers))
            continue
        stack.pop()
        metadata = take(numbers, entry_count)
        node = Node(metadata, value_of(children, metadata))
        nodes.append(node)
        if stack:
            stack[-1].children.append(node)
    if list(numbers):
        raise InputError("there are numbers after the end of the root node")
    return nodes


@hookimpl
def part1(data: list[Node]) -> int:
    return sum(sum(node.metadata) for node in data)


@hookimpl
def part2(data: list[Node]) -> int:
    return data[-1].value
