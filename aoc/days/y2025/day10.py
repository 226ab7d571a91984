"""Factory: the buttons that are pressed an odd number of times settle which counters end up odd.

That is part 1's question. For part 2, press any such set once: what is left is even, and takes
twice the presses of its half. So the counts are chosen a binary digit at a time. All counters share
one int, each with a spare top bit that is lost if it goes below zero.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import ints, records

LIST = r"\d{1,4}(?:,\d{1,4})*"
BITS = 15  # for a counter of four digits, and the spare one
MAX_BUTTONS = 16


class Machine(NamedTuple):
    size: int
    lights: int
    buttons: list[int]
    counters: int


def pack(values: Iterable[int]) -> int:
    return sum(value << BITS * i for i, value in enumerate(values))


@hookimpl
def parse(text: str) -> list[Machine]:
    machines = []
    rows = records(rf"\[([.#]+)\]((?: \({LIST}\))+) \{{({LIST})\}}", text)
    for number, (lights, wiring, joltages) in enumerate(rows, 1):
        size, wires, counters = len(lights), list(map(ints, wiring.split())), ints(joltages)
        if len(counters) != size:
            raise InputError(f"line {number}: there are {size} lights, but not as many counters")
        if any(max(wire) >= size or len(set(wire)) < len(wire) for wire in wires):
            raise InputError(f"line {number}: a button lists a light twice, or one that is missing")
        if len(wires) > MAX_BUTTONS:
            raise InputError(f"line {number}: the limit is {MAX_BUTTONS} buttons")
        buttons = [pack(i in wire for i in range(size)) for wire in wires]
        machines.append(Machine(size, pack(c == "#" for c in lights), buttons, pack(counters)))
    return machines


def single_presses(buttons: list[int]) -> dict[int, int]:
    """What each set of buttons adds to the counters, with the fewest buttons that do so."""
    fewest = {0: 0}
    for button in buttons:
        for added, presses in list(fewest.items()):
            if presses < fewest.get(added + button, MAX_BUTTONS):
                fewest[added + button] = presses + 1
    return fewest


def fewest_for_lights(machine: Machine) -> int | None:
    patterns = {0}
    for presses in range(len(machine.buttons) + 1):
        if machine.lights in patterns:
            return presses
        patterns = {pattern ^ button for pattern in patterns for button in machine.buttons}
    return None


def fewest_for_counters(machine: Machine) -> int | None:
    odd = pack([1] * machine.size)
    spare = odd << BITS - 1
    by_parity = defaultdict(list)
    for added, presses in single_presses(machine.buttons).items():
        by_parity[added & odd].append((added, presses))
    costs = {machine.counters: 0}  # by what is left to add
    for digit in range(BITS - 1):
        halves: dict[int, int] = {}
        for left, cost in costs.items():
            for added, presses in by_parity[left & odd]:
                if (left + spare - added) & spare == spare:
                    half, total = (left - added) >> 1, cost + (presses << digit)
                    if half not in halves or total < halves[half]:
                        halves[half] = total
        costs = halves
    return costs.get(0)


def add_up(presses: Iterable[int | None], goal: str) -> int:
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
