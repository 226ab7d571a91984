"""Pulse Propagation.

Technique: simulation, reverse engineering, least common multiple.

Flip-flops and conjunctions pass high and low pulses to each other. Pulses are handled in the order
in which they were sent, so part 1 is a simulation with a queue.

Part 2 asks for the first press at which rx gets a low pulse, and that is trillions of presses away.
The way in is to draw the wiring. In real inputs rx is fed by one conjunction, which we call the
hub, and which sends low only when all its inputs are high. Behind each of those inputs is a
separate chain of flip-flops that counts the presses in binary. On reaching its own number, it sends
a brief high pulse and resets itself. So we press until each counter has fired once, and they all
fire together at the least common multiple of those press counts.

The puzzle promises none of this, so the solver checks it: that there is a hub, that each counter
starts over, and that their high pulses would overlap within one press. A small machine that is
built in another way is simply pressed until rx gets its pulse.
"""

from copy import deepcopy
from math import lcm

from aoc import InputError, hookimpl
from aoc.common import flood, records

MAX_FIRINGS = 1_000_000  # a real machine's counters have all come round after a tenth of that
SMALL = 12  # a machine with at most this many flip-flops can simply be pressed until it is done

# A module's kind, name and outputs. Only the broadcaster has no kind.
MODULE = r"([%&](?!broadcaster\b)|(?=broadcaster ))(\w+) ->( \w+(?:, \w+)*|)"

# A module sends to all its outputs: its name, whether the pulse is high, and how many hops it is
# from the button.
Firing = tuple[str, bool, int]


class Machine:
    """The modules, their wiring, and what they remember between presses of the button."""

    def __init__(self, text: str) -> None:
        lines = records(MODULE, text)
        self.outputs = {name: targets.replace(",", " ").split() for _, name, targets in lines}
        if len(self.outputs) < len(lines):
            raise InputError("a module has more than one line")
        if "broadcaster" not in self.outputs or self.inputs("broadcaster"):
            raise InputError("there must be a broadcaster, fed by the button alone")
        self.fired = 0
        self.on = {name: False for kind, name, _ in lines if kind == "%"}
        # For each conjunction, the inputs whose last pulse was low.
        self.low = {name: set(self.inputs(name)) for kind, name, _ in lines if kind == "&"}

    def inputs(self, name: str) -> list[str]:
        """Return the modules that send to this one."""
        return [source for source, targets in self.outputs.items() if name in targets]

    def press(self) -> list[Firing]:
        """Press the button once, and return what the modules send, in order."""
        on, low = self.on, self.low
        firings = [("broadcaster", False, 0)]
        for source, high, hops in firings:  # the list grows as we read it, so it is a queue
            for target in self.outputs[source]:
                if target in low:
                    if high:
                        low[target].discard(source)
                    else:
                        low[target].add(source)
                    firings.append((target, bool(low[target]), hops + 1))
                elif not high and target in on:
                    on[target] = not on[target]
                    firings.append((target, on[target], hops + 1))
            if self.fired + len(firings) > MAX_FIRINGS:
                raise InputError(f"there is no answer after {MAX_FIRINGS} pulses")
        self.fired += len(firings)
        return firings

    def state(self, name: str) -> list[object]:
        """Return what is remembered by a module and by all those that can affect it."""
        circuit = flood([name], self.inputs)
        return [self.on.get(module) or sorted(self.low.get(module, ())) for module in circuit]


@hookimpl
def parse(text: str) -> Machine:
    return Machine(text)


@hookimpl
def part1(data: Machine, presses: int = 1000) -> int:
    sent = {False: presses, True: 0}  # by whether they are high; the button's own are low
    for _ in range(presses):
        for source, high, _ in data.press():
            sent[high] += len(data.outputs[source])
    return sent[False] * sent[True]


def find_hub(machine: Machine) -> str:
    """Return the one conjunction that sends to rx."""
    feeders = machine.inputs("rx")
    if len(feeders) != 1 or feeders[0] not in machine.low or not machine.inputs(feeders[0]):
        raise InputError("rx is not fed by exactly one conjunction, as it must be")
    return feeders[0]


def high_spell(counter: str, firings: list[Firing]) -> range:
    """Return the hops for which a counter's output is high, given that it rises in this press."""
    pulses = [(high, hops) for name, high, hops in firings if name == counter]
    rise = next(i for i, (high, _) in enumerate(pulses) if high)
    falls = [hops for high, hops in pulses[rise:] if not high]
    if not falls:
        raise InputError(f"{counter} stays high after a press, so it is not a counter")
    return range(pulses[rise][1], falls[0])


def by_counters(machine: Machine) -> int:
    """Find the period of each of the hub's inputs, and return the press at which they coincide."""
    hub = find_hub(machine)
    counters = machine.inputs(hub)
    periods: dict[str, int] = {}
    spells: list[range] = []
    press, firings = 1, machine.press()
    after_one_press = {name: machine.state(name) for name in counters}
    while len(periods) < len(counters):
        if any(name == hub and not high for name, high, _ in firings):
            return press
        risen = {name for name, high, _ in firings if high and name in counters} - set(periods)
        for name in sorted(risen):
            periods[name] = press
            spells.append(high_spell(name, firings))
        press, firings = press + 1, machine.press()
        for name in sorted(risen):
            if machine.state(name) != after_one_press[name]:
                raise InputError(f"{name} does not start over after its high pulse, as it must")
    if max(spell.start for spell in spells) >= min(spell.stop for spell in spells):
        raise InputError(f"the high pulses into {hub} do not overlap, as they must")
    return lcm(*periods.values())


def by_pressing(machine: Machine) -> int:
    """Press the button until rx gets a low pulse, and return how often that took."""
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
