"""Pulse Propagation: simulate the presses; for part 2, find each counter's period and take the lcm.

In the real inputs rx hangs on one conjunction, and each of that one's inputs is a counter that
sends a short high pulse every so many presses and then starts over. All of that is checked: the
single conjunction, the starting over, and that the pulses overlap when they fall in one press.
A small machine that is built otherwise is simply pressed until rx gets its pulse.
"""

from copy import deepcopy
from math import lcm

from aoc import InputError, hookimpl
from aoc.common import flood, records

MAX_FIRINGS = 1_000_000  # a real machine's counters have all come round after a tenth of that
SMALL = 12  # flip-flops

Firing = tuple[str, bool, int]  # a module sends high or low, so many hops from the button


class Machine:
    def __init__(self, text: str) -> None:
        lines = records(r"([%&](?!broadcaster\b)|(?=broadcaster ))(\w+) ->( \w+(?:, \w+)*|)", text)
        self.kinds = {name: kind for kind, name, _ in lines}
        self.outputs = {name: targets.replace(",", " ").split() for _, name, targets in lines}
        if len(self.kinds) < len(lines):
            raise InputError("a module has more than one line")
        if "broadcaster" not in self.kinds or self.inputs("broadcaster"):
            raise InputError("there must be a broadcaster, fed by the button alone")
        self.fired = 0
        self.on = {name: False for name, kind in self.kinds.items() if kind == "%"}
        # For each conjunction, the inputs whose last pulse was low.
        self.low = {name: set(self.inputs(name)) for name, k in self.kinds.items() if k == "&"}

    def inputs(self, name: str) -> list[str]:
        return [source for source, targets in self.outputs.items() if name in targets]

    def press(self) -> list[Firing]:
        on, low = self.on, self.low
        firings = [("broadcaster", False, 0)]
        for source, high, hops in firings:
            for target in self.outputs[source]:
                if target in low:
                    waiting = low[target]
                    if high:
                        waiting.discard(source)
                    else:
                        waiting.add(source)
                    firings.append((target, bool(waiting), hops + 1))
                elif not high and target in on:
                    on[target] = not on[target]
                    firings.append((target, on[target], hops + 1))
            if self.fired + len(firings) > MAX_FIRINGS:
                raise InputError(f"there is no answer after {MAX_FIRINGS} pulses")
        self.fired += len(firings)
        return firings

    def state(self, names: list[str]) -> list[object]:
        return [self.on.get(name) or sorted(self.low.get(name, ())) for name in names]


@hookimpl
def parse(text: str) -> Machine:
    return Machine(text)


@hookimpl
def part1(data: Machine, presses: int = 1000) -> int:
    sent = [presses, 0]  # low, with the button's own, and high
    for _ in range(presses):
        for source, high, _ in data.press():
            sent[high] += len(data.outputs[source])
    return sent[0] * sent[1]


def by_counters(machine: Machine) -> int:
    last = machine.inputs("rx")
    if len(last) != 1 or last[0] not in machine.low or not machine.inputs(last[0]):
        raise InputError("rx is not fed by exactly one conjunction, as it must be")
    [hub] = last
    circuits = {name: flood([name], machine.inputs) for name in machine.inputs(hub)}
    periods: dict[str, int] = {}
    rises: list[int] = []
    falls: list[int] = []
    press = 0
    while True:
        press, firings = press + 1, machine.press()
        if press == 1:
            fresh = {name: machine.state(circuit) for name, circuit in circuits.items()}
        for name, period in periods.items():
            if press == period + 1 and machine.state(circuits[name]) != fresh[name]:
                raise InputError(f"{name} does not start over after its high pulse, as it must")
        if len(periods) == len(circuits):
            if max(rises) >= min(falls):
                raise InputError(f"the high pulses into {hub} do not overlap, as they must")
            return lcm(*periods.values())
        for index, (name, high, hops) in enumerate(firings):
            if name == hub and not high:
                return press
            if high and name in circuits and name not in periods:
                lows = [h for other, level, h in firings[index:] if other == name and not level]
                if not lows:
                    raise InputError(f"{name} stays high after a press, so it is not a counter")
                periods[name] = press
                rises.append(hops)
                falls.append(lows[0])


def by_pressing(machine: Machine) -> int:
    feeders = machine.inputs("rx")
    if not feeders:
        raise InputError("no module sends to rx")
    presses = 1
    while not any(name in feeders and not high for name, high, _ in machine.press()):
        presses += 1
    return presses


@hookimpl
def part2(data: Machine) -> int:
    try:
        return by_counters(deepcopy(data))
    except InputError:
        if len(data.on) > SMALL:
            raise
    return by_pressing(data)
