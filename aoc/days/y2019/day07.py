"""Amplification Circuit.

Technique: permutations, interpreter.

Five copies of a program each take a phase setting, and then pass a signal along a chain. There are
only 120 orders of the phases, so we try them all.

In part 2 the chain is a loop, and each amplifier must keep its state while the others run. Our
machine pauses when it runs out of input, so no threads are needed: we pass the signal round until
the last amplifier halts. Each phase is read only once, and every order starts from copies of those
five paused machines.
"""

from itertools import permutations

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program

FUEL = 10_000  # a real amplifier needs under a hundred instructions


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def amplify(chain: list[Machine], signal: int) -> int:
    """Pass a signal once through the chain, and return what comes out."""
    for amplifier in chain:
        outputs = amplifier.run(signal)
        if len(outputs) != 1:
            raise InputError(f"an amplifier answers a signal with {len(outputs)} numbers, not one")
        [signal] = outputs
    return signal


def highest_signal(program: Program, phases: range, feedback: bool) -> int:
    """Return the highest final signal that any order of the phases gives."""
    amplifiers = [Machine(program, FUEL) for _ in phases]
    for amplifier, phase in zip(amplifiers, phases):
        if amplifier.run(phase):
            raise InputError("an amplifier writes before it is given a signal")
    signals = []
    for order in permutations(amplifiers):
        chain = [amplifier.copy() for amplifier in order]
        signal = amplify(chain, 0)
        while not chain[-1].halted:
            if not feedback:
                raise InputError("the amplifiers want more signals, as only a feedback loop gives")
            signal = amplify(chain, signal)
        signals.append(signal)
    return max(signals)


@hookimpl
def part1(data: Program) -> int:
    return highest_signal(data, range(5), feedback=False)


@hookimpl
def part2(data: Program) -> int:
    return highest_signal(data, range(5, 10), feedback=True)
