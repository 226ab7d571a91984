"""Crossed Wires.

Technique: topological sort, reverse engineering, backtracking.

Part 1 evaluates a circuit of logic gates, which is easy once each gate comes after those that feed
it.

In part 2 the circuit should add two numbers, but four pairs of gates have their outputs swapped.
There are far too many sets of swaps to try. Real inputs, however, are all the textbook ripple-carry
adder. For each bit, x XOR y and the incoming carry are XORed to give z. The outgoing carry is set
if x AND y, or if x XOR y passes the incoming carry on.

We write out that plan, and match its gates to the input's one at a time. Only outputs were swapped,
so every gate still reads the wires that it should. When the plan needs a gate of some kind that
reads two outputs, and the input has one, that is the match. When it has none, one of those outputs
was swapped. We then try each gate of that kind in its place, with the swaps that would feed it. A
wrong guess soon needs too many swaps and is dropped. So the swaps may be anywhere, and what we end
up with is a correct adder, gate for gate.

The parameter `operation` is "add", or "bitwise_and" as in the puzzle's example.
"""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from operator import and_, or_, xor
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import records, sections

Gates = dict[str, tuple[str, str, str]]  # by its output: a gate's kind and its two inputs
Device = tuple[dict[str, int], Gates]  # the first values, and the gates, each after its inputs
Swaps = dict[str, str]  # each wire that is settled, and the one it is swapped with, or itself
Readers = dict[tuple[str, str], str]  # the outputs of the gates of one kind, by their inputs

KINDS = {"AND": and_, "OR": or_, "XOR": xor}
WIRE = "([a-z0-9]{3})"
MAX_TRIES = 200_000


class Match(NamedTuple):
    """The first gates of the plan, matched to gates of the input."""

    outputs: dict[str, str]  # for each wire of the plan, the output that the input's line names
    swaps: Swaps


@hookimpl
def parse(text: str) -> Device:
    top, bottom = sections(text, 2)
    given = records(f"{WIRE}: ([01])", *top)
    found = records(f"{WIRE} (AND|OR|XOR) {WIRE} -> {WIRE}", *bottom)
    values = {wire: int(value) for wire, value in given}
    gates = {output: (kind, a, b) for a, kind, b, output in found}
    if len(values.keys() | gates.keys()) < len(given) + len(found):
        raise InputError("a wire gets its value from two lines")
    return values, in_order(gates, values)


def in_order(gates: Gates, values: dict[str, int]) -> Gates:
    """Return the gates sorted so that each comes after those that feed it."""
    feeds = {output: (a, b) for output, (_, a, b) in gates.items()}
    try:
        order = list(TopologicalSorter(feeds).static_order())
    except CycleError as error:
        raise InputError(f"the wire {error.args[1][0]} is in a loop") from None
    for wire in order:
        if wire not in values and wire not in gates:
            raise InputError(f"the wire {wire} never gets a value")
    return {wire: gates[wire] for wire in order if wire in gates}


def bus(letter: str, bits: int) -> list[str]:
    """Return the names of the wires of a number, from its lowest bit up."""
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
    """Return the gates as they should be. The inner wires have names that no input can have."""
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
    """Return the swaps with these pairs added, or None if a wire has another partner already."""
    swaps = dict(swaps)
    for a, b in pairs:
        if swaps.setdefault(a, b) != b or swaps.setdefault(b, a) != a:
            return None
    return swaps


def index_by_inputs(gates: Gates) -> dict[str, Readers]:
    """Return for each kind of gate a table from its two inputs, in either order, to its output."""
    readers: dict[str, Readers] = {kind: {} for kind in KINDS}
    for output, (kind, a, b) in gates.items():
        readers[kind][a, b] = readers[kind][b, a] = output
    return readers


def extend(match: Match, name: str, a: str, b: str, readers: Readers) -> Iterator[Match]:
    """Yield each way to match the plan's gate `name`, which reads a and b, to one of `readers`."""
    output_a, output_b = match.outputs[a], match.outputs[b]
    expected = match.swaps.get(output_a, output_a), match.swaps.get(output_b, output_b)
    candidates = [expected] if expected in readers else list(readers)
    for input_a, input_b in candidates:
        output = readers[input_a, input_b]
        # The gates matched before must really drive this gate's inputs. A pair of equal wires
        # means that there is no swap.
        pairs = [(output_a, input_a), (output_b, input_b)]
        if name.startswith("z"):
            pairs.append((output, name))
        if swaps := settle(match.swaps, pairs):
            yield Match(match.outputs | {name: output}, swaps)


def repairs(gates: Gates, plan: Gates, inputs: list[str], most: int) -> Iterator[frozenset[str]]:
    """Yield the swapped wires of each way to match the whole plan with at most `most` of them."""
    readers, steps = index_by_inputs(gates), list(plan.items())
    unswapped = {wire: wire for wire in inputs}
    pending = [Match(unswapped, unswapped)]
    for _ in range(MAX_TRIES):
        if not pending:
            return
        match = pending.pop()
        swapped = [wire for wire, other in match.swaps.items() if wire != other]
        if len(swapped) > most:
            continue
        matched = len(match.outputs) - len(inputs)
        if matched == len(steps):
            yield frozenset(swapped)
        else:
            name, (kind, a, b) = steps[matched]
            pending += extend(match, name, a, b, readers[kind])
    raise InputError(f"no repair is certain after {MAX_TRIES} tries; lower n_swapped_pairs")


def count_kinds(gates: Gates) -> Counter[str]:
    return Counter(kind for kind, _, _ in gates.values())


@hookimpl
def part2(data: Device, n_swapped_pairs: int = 4, operation: str = "add") -> str:
    values, gates = data
    bits = len(values) // 2
    inputs, plan = bus("x", bits) + bus("y", bits), blueprint(operation, bits)
    if sorted(values) != inputs or count_kinds(gates) != count_kinds(plan):
        raise InputError(f"these are not the wires and gates of a plain operation={operation}")
    found = set(repairs(gates, plan, inputs, 2 * n_swapped_pairs))
    if not n_swapped_pairs or [len(wires) for wires in found] != [2 * n_swapped_pairs]:
        raise InputError(f"no single set of wires mends it with n_swapped_pairs={n_swapped_pairs}")
    return ",".join(sorted(found.pop()))
