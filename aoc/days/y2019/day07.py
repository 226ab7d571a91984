"""Amplification Circuit: try every order of the phases, on copies of five started amplifiers."""

from itertools import permutations

from aoc import InputError, hookimpl

from .intcode import Machine, Program, read_program

FUEL = 10_000  # a real amplifier needs under a hundred instructions


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def amplify(chain: list[Machine], signal: int) -> int:
    for amplifier in chain:
        outputs = amplifier.run(signal)
        if len(outputs) != 1:
            raise InputError(f"an amplifier answers a signal with {len(outputs)} numbers, not one")
        [signal] = outputs
    return signal


def highest_signal(program: Program, phases: range, feedback: bool) -> int:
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
