"""Some Assembly Required.

Technique: topological sort, bit manipulation.

Each wire gets a 16-bit signal from a gate whose inputs are numbers or other wires, and the gates
are listed in no useful order. A topological sort puts every wire after the wires that it depends
on, so one pass computes each signal exactly once. Python's integers have no fixed width, so every
result is masked to 16 bits.

Part 2 replaces the source of wire b with the answer of part 1, and evaluates the circuit afresh.
"""

import operator
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import records

Circuit = dict[str, tuple[str, str, str]]  # wire -> left operand, gate, right operand

GATES: dict[str, Callable[[int, int], int]] = {
    "": lambda _, right: right,  # a direct connection
    "NOT": lambda _, right: ~right,
    "AND": operator.and_,
    "OR": operator.or_,
    "LSHIFT": operator.lshift,
    "RSHIFT": operator.rshift,
}
HIGHEST = 0xFFFF


@hookimpl
def parse(text: str) -> Circuit:
    circuit: Circuit = {}
    form = r"(?:([a-z]+|\d+) (AND|OR|LSHIFT|RSHIFT) |(NOT) )?([a-z]+|\d+) -> ([a-z]+)"
    for number, (left, binary, unary, right, wire) in enumerate(records(form, text), 1):
        if wire in circuit:
            raise InputError(f"line {number}: the wire {wire} already has a source")
        if any(operand.isdecimal() and int(operand) > HIGHEST for operand in (left, right)):
            raise InputError(f"line {number}: a signal cannot be above {HIGHEST}")
        circuit[wire] = left or "0", binary or unary, right
    return circuit


def signal(circuit: Circuit, wire: str) -> int:
    """Evaluate the whole circuit, and return the signal on one wire."""
    if wire not in circuit:
        raise InputError(f"there is no wire {wire}; the parameter wire names another to read")
    sources = {name: (left, right) for name, (left, _, right) in circuit.items()}
    try:
        order = list(TopologicalSorter(sources).static_order())
    except CycleError as error:
        raise InputError(f"the wire {error.args[1][0]} depends on itself") from None
    values: dict[str, int] = {}
    for name in order:
        if name in circuit:
            left, gate, right = circuit[name]
            values[name] = GATES[gate](values[left], values[right]) & HIGHEST
        elif name.isdecimal():
            values[name] = int(name)
        else:
            raise InputError(f"nothing gives the wire {name} a signal")
    return values[wire]


@hookimpl
def part1(data: Circuit, wire: str = "a") -> int:
    return signal(data, wire)


@hookimpl
def part2(data: Circuit, wire: str = "a") -> int:
    first_signal = signal(data, wire)
    rewired = data | {"b": ("0", "", str(first_signal))}
    return signal(rewired, wire)
