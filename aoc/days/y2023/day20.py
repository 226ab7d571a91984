"""Pulse Propagation: simulate the presses; for part 2, find each counter's period and take the lcm.

In the real inputs rx hangs on one conjunction, and each of that one's inputs is a counter that
sends a short high pulse every so many presses and then starts over. All of that is checked: the
single conjunction, the starting over, and that the pulses overlap when they fall in one press.
"""

from math import lcm

from aoc import InputError, hookimpl
from aoc.common import flood, records

MAX_PRESSES = 2**16  # the real counters have 12 bits
MAX_PULSES = 100_000  # in one press

Firing = tuple[str, bool, int]  # a module sends high or low, so many hops from the button


class Machine:
    def __init__(self, text: str) -> None:
        lines = records(r"([%&]?)(\w+) ->((?: \w+,?)*)", text)
        self.kinds = {name: kind for kind, name, _ in lines}
        self.outputs = {name: targets.replace(",", " ").split() for _, name, targets in lines}
        if "broadcaster" not in self.kinds:
            raise InputError("there is no broadcaster")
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
            if len(firings) > MAX_PULSES:
                raise InputError("the pulses of one press never die down")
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


@hookimpl
def part2(data: Machine) -> int:
    last = data.inputs("rx")
    if len(last) != 1 or last[0] not in data.low:
        raise InputError("rx is not fed by exactly one conjunction, as it must be")
    [hub] = last
    circuits = {name: flood([name], data.inputs) for name in data.inputs(hub)}
    periods: dict[str, int] = {}
    rises: list[int] = []
    falls: list[int] = []
    for press in range(1, MAX_PRESSES):
        firings = data.press()
        if press == 1:
            fresh = {name: data.state(circuit) for name, circuit in circuits.items()}
        for name, period in periods.items():
            if press == period + 1 and data.state(circuits[name]) != fresh[name]:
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
    raise InputError(f"an input of {hub} sends no high pulse in {MAX_PRESSES} presses")
