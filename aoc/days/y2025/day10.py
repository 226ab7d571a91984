"""Factory.

Technique: breadth-first search, divide and conquer, bit manipulation.

Each button of a machine is wired to some positions. In part 1 a press toggles the lights there,
which is an exclusive or, and we search for the wanted pattern one press at a time.

In part 2 a press adds 1 to the counters there, and they must reach exact values in the fewest
presses. That is an integer linear program, but it can be solved without a library, by a trick that
is well known in the Advent of Code community. Think of the buttons that are pressed an odd number
of times. They alone decide which counters end up odd, which is part 1's question, and few sets of
buttons answer it. Press such a set once. What is left is even for every counter, and is made by
pressing every button an even number of times, so it costs exactly twice as much as the same problem
with the values halved. We try each such set and repeat on the halves, until the values are all 0.

For speed, a list of counters is packed into one integer, with a field of bits for each. Adding,
subtracting and halving then work on all the counters at once.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import ints, records

LIST = r"\d{1,4}(?:,\d{1,4})*"
BITS = 15  # for a counter of four digits, and a guard bit above it
MAX_BUTTONS = 16


class Machine(NamedTuple):
    """A machine. Its lights, each of its buttons and its counters are packed lists."""

    size: int
    lights: int
    buttons: list[int]
    counters: int


def pack(values: Iterable[int]) -> int:
    """Return one integer that holds each value in a field of its own."""
    return sum(value << (BITS * i) for i, value in enumerate(values))


@hookimpl
def parse(text: str) -> list[Machine]:
    machines = []
    rows = records(rf"\[([.#]+)\]((?: \({LIST}\))+) \{{({LIST})\}}", text)
    for number, (pattern, wiring, joltages) in enumerate(rows, 1):
        size, wires, counters = len(pattern), list(map(ints, wiring.split())), ints(joltages)
        check_machine(size, wires, counters, number)
        lights = pack(light == "#" for light in pattern)
        buttons = [pack(i in wire for i in range(size)) for wire in wires]
        machines.append(Machine(size, lights, buttons, pack(counters)))
    return machines


def check_machine(size: int, wires: list[list[int]], counters: list[int], number: int) -> None:
    """Refuse the machine on this line if its parts do not match, or it is too large."""
    if len(counters) != size:
        raise InputError(f"line {number}: there are {size} lights, but not as many counters")
    if any(max(wire) >= size or len(set(wire)) < len(wire) for wire in wires):
        raise InputError(f"line {number}: a button lists a light twice, or one that is missing")
    if len(wires) > MAX_BUTTONS:
        raise InputError(f"line {number}: the limit is {MAX_BUTTONS} buttons")


def single_presses(buttons: list[int]) -> dict[int, int]:
    """Return what each set of buttons adds to the counters, with the fewest buttons that do so."""
    fewest = {0: 0}
    for button in buttons:
        for added, presses in list(fewest.items()):
            if presses < fewest.get(added + button, MAX_BUTTONS):
                fewest[added + button] = presses + 1
    return fewest


def fewest_for_lights(machine: Machine) -> int | None:
    """Return the fewest presses that give the pattern, or None if none do."""
    patterns = {0}
    for presses in range(len(machine.buttons) + 1):
        if machine.lights in patterns:
            return presses
        patterns = {pattern ^ button for pattern in patterns for button in machine.buttons}
    return None


def fewest_for_counters(machine: Machine) -> int | None:
    """Return the fewest presses that reach the joltages, or None if none do."""
    low_bits = pack([1] * machine.size)
    guard_bits = low_bits << (BITS - 1)
    by_parity = defaultdict(list)  # by the counters to which a set of buttons adds an odd amount
    for added, presses in single_presses(machine.buttons).items():
        by_parity[added & low_bits].append((added, presses))

    def fits(added: int, left: int) -> bool:
        """Return whether no counter overshoots. One that does would borrow its guard bit."""
        return (left + guard_bits - added) & guard_bits == guard_bits

    costs = {machine.counters: 0}  # the fewest presses so far, by what is left to add
    for halvings in range(BITS - 1):
        halves: dict[int, int] = {}
        for left, cost in costs.items():
            for added, presses in by_parity[left & low_bits]:
                if fits(added, left):
                    half = (left - added) // 2  # every counter is even, so each is halved
                    total = cost + presses * 2**halvings
                    if half not in halves or total < halves[half]:
                        halves[half] = total
        costs = halves
    return costs.get(0)


def add_up(presses: Iterable[int | None], goal: str) -> int:
    """Add up the machines' presses, and refuse a machine that cannot reach its goal."""
    counts = []
    for number, count in enumerate(presses, 1):
        if count is None:
            raise InputError(f"line {number}: no presses give these {goal}")
        counts.append(count)
    return sum(counts)


@hookimpl
def part1(data: list[Machine]) -> int:
    return add_up(map(fewest_for_lights, data), "lights")


@hookimpl
def part2(data: list[Machine]) -> int:
    return add_up(map(fewest_for_counters, data), "counters")
