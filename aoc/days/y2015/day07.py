"""Some Assembly Required: evaluate the gates in dependency order, so each wire is computed once."""

import operator
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter

from aoc import InputError, hookimpl
from aoc.common import records

Circuit = dict[str, tuple[str, ...]]  # wire -> left operand, gate, right operand

GATES: dict[str, Callable[[int, int], int]] = {
    "": lambda _, right: right,
    "NOT": lambda _, right: ~right,
    "AND": operator.and_,
    "OR": operator.or_,
    "LSHIFT": operator.lshift,
    "RSHIFT": operator.rshift,
}


@hookimpl
def parse(text: str) -> Circuit:
    form = r"(?:(\w+) (AND|OR|LSHIFT|RSHIFT) |(NOT) )?(\w+) -> (\w+)"
    return {
        wire: (left or "0", binary or unary, right)
        for left, binary, unary, right, wire in records(form, text)
    }


def signal(circuit: Circuit, wire: str) -> int:
    sources = {name: (left, right) for name, (left, _, right) in circuit.items()}
    values: dict[str, int] = {}
    try:
        for name in TopologicalSorter(sources).static_order():
            if name in circuit:
                left, gate, right = circuit[name]
                values[name] = GATES[gate](values[left], values[right]) & 0xFFFF
            elif name.isdecimal():
                values[name] = int(name)
        return values[wire]
    except CycleError as error:
        raise InputError(f"the wire {error.args[1][0]} depends on itself") from None
    except KeyError as error:
        raise InputError(f"nothing gives the wire {error.args[0]} a signal") from None


@hookimpl
def part1(data: Circuit, wire: str = "a") -> int:
    return signal(data, wire)


@hookimpl
def part2(data: Circuit, wire: str = "a") -> int:
    return signal(data | {"b": ("0", "", str(signal(data, wire)))}, wire)
