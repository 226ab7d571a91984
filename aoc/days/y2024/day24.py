"""Crossed Wires: lay the plan of a ripple-carry adder over the gates, one gate at a time.

Only outputs were swapped, so every gate still reads the wires that it should. Where the plan needs
a gate that reads two outputs and there is none, each gate of that kind is tried in its place, with
the swaps that would feed it. A wrong try soon needs too many swaps. So the swapped wires can be
anywhere, and what is found is a proper adder, gate for gate.

The `operation` is "add", or "bitwise_and" as in the puzzle's example.
"""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from operator import and_, or_, xor

from aoc import InputError, hookimpl
from aoc.common import records, sections

Gates = dict[str, tuple[str, str, str]]  # by its output: a gate's kind and its two inputs
Device = tuple[dict[str, int], Gates]  # the first values, and the gates, each after its inputs
Swaps = dict[str, str]  # each wire that is settled, and the one it is swapped with, or itself

KINDS = {"AND": and_, "OR": or_, "XOR": xor}
WIRE = "([a-z0-9]{3})"
MAX_TRIES = 200_000


@hookimpl
def parse(text: str) -> Device:
    top, bottom = sections(text, 2)
    given = records(f"{WIRE}: ([01])", *top)
    found = records(f"{WIRE} (AND|OR|XOR) {WIRE} -> {WIRE}", *bottom)
    values = {wire: int(value) for wire, value in given}
    gates = {output: (kind, a, b) for a, kind, b, output in found}
    if len(values.keys() | gates.keys()) < len(given) + len(found):
        raise InputError("a wire gets its value from two lines")
    try:
        order = list(TopologicalSorter({w: gate[1:] for w, gate in gates.items()}).static_order())
    except CycleError as error:
        raise InputError(f"the wire {error.args[1][0]} is in a loop") from None
    for wire in order:
        if wire not in values and wire not in gates:
            raise InputError(f"the wire {wire} never gets a value")
    return values, {wire: gates[wire] for wire in order if wire in gates}


def bus(letter: str, bits: int) -> list[str]:
    return [f"{letter}{bit:02}" for bit in range(bits)]


@hookimpl
def part1(data: Device) -> int:
    values, gates = data
    for output, (kind, a, b) in gates.items():
        values[output] = KINDS[kind](values[a], values[b])
    outputs = sorted(wire for wire in values if wire.startswith("z"))
    if not outputs or outputs != bus("z", len(outputs)):
        raise InputError("the wires that start with z must be z00, z01 and so on, with no gap")
    return sum(values[wire] << bit for bit, wire in enumerate(outputs))


def blueprint(operation: str, bits: int) -> Gates:
    """The gates as they should be. The inner wires have names that no input can have."""
    columns = list(zip(bus("x", bits), bus("y", bits), bus("z", bits)))
    if operation == "bitwise_and":
        return {z: ("AND", x, y) for x, y, z in columns}
    if operation != "add":
        raise InputError(f"operation is {operation!r}; it must be add or bitwise_and")
    carries = [*bus("carry ", bits - 1), f"z{bits:02}"]
    plan = {"z00": ("XOR", "x00", "y00"), carries[0]: ("AND", "x00", "y00")}
    for (x, y, z), carry_in, carry_out in zip(columns[1:], carries, carries[1:]):
        plan[f"odd {z}"] = "XOR", x, y
        plan[f"both {z}"] = "AND", x, y
        plan[z] = "XOR", f"odd {z}", carry_in
        plan[f"passed {z}"] = "AND", f"odd {z}", carry_in
        plan[carry_out] = "OR", f"both {z}", f"passed {z}"
    return plan


def settle(swaps: Swaps, pairs: list[tuple[str, str]]) -> Swaps | None:
    """The swaps with these pairs too, or None if one of their wires is settled otherwise."""
    swaps = dict(swaps)
    agree = all(swaps.setdefault(a, b) == b and swaps.setdefault(b, a) == a for a, b in pairs)
    return swaps if agree else None


def repairs(gates: Gates, plan: Gates, inputs: list[str], most: int) -> Iterator[frozenset[str]]:
    """The swapped wires, for each way to make the gates the plan by moving at most so many."""
    readers: dict[str, dict[tuple[str, str], str]] = {kind: {} for kind in KINDS}
    for output, (kind, a, b) in gates.items():
        readers[kind][a, b] = readers[kind][b, a] = output
    steps, unswapped = list(plan.items()), {wire: wire for wire in inputs}
    # A try has the output that the input gives to each wire of the plan so far, and its swaps.
    tries = [(unswapped, unswapped)]
    for _ in range(MAX_TRIES):
        if not tries:
            return
        outputs, swaps = tries.pop()
        swapped = [wire for wire, other in swaps.items() if wire != other]
        done = len(outputs) - len(inputs)
        if len(swapped) > most:
            continue
        if done == len(steps):
            yield frozenset(swapped)
            continue
        name, (kind, a, b) = steps[done]
        feeds = outputs[a], outputs[b]
        expected = swaps.get(feeds[0], feeds[0]), swaps.get(feeds[1], feeds[1])
        for wires in [expected] if expected in readers[kind] else readers[kind]:
            output = readers[kind][wires]
            pairs = [*zip(feeds, wires), *([(output, name)] if name.startswith("z") else [])]
            if settled := settle(swaps, pairs):
                tries.append((outputs | {name: output}, settled))
    raise InputError(f"no repair is certain after {MAX_TRIES} tries; lower n_swapped_pairs")


@hookimpl
def part2(data: Device, n_swapped_pairs: int = 4, operation: str = "add") -> str:
    values, gates = data
    bits = len(values) // 2
    inputs, plan = bus("x", bits) + bus("y", bits), blueprint(operation, bits)
    kinds, planned = (sorted(kind for kind, _, _ in g.values()) for g in (gates, plan))
    if sorted(values) != inputs or kinds != planned:
        raise InputError(f"these are not the wires and gates of a plain operation={operation}")
    found = set(repairs(gates, plan, inputs, 2 * n_swapped_pairs))
    if not n_swapped_pairs or [len(wires) for wires in found] != [2 * n_swapped_pairs]:
        raise InputError(f"no single set of wires mends it with n_swapped_pairs={n_swapped_pairs}")
    return ",".join(sorted(found.pop()))
