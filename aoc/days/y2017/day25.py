"""The Halting Problem.

Technique: state machine, simulation, memoization.

The input describes a Turing machine, and we count the ones on its tape after some twelve million
steps. The plain method makes those steps one by one, with the tape in a dictionary.

The machine sweeps to and fro over a few repeating patterns, so we cut the tape into blocks. What
happens from entering a block to leaving it depends only on its contents, the place of entry and the
state. We work out each such visit once, and nearly every later visit is one that we have met
before. Only the last may have to be cut short, when the steps run out.
"""

import re
from typing import NamedTuple

from aoc import InputError, hookimpl
from aoc.common import paragraphs

Action = tuple[int, int, str]  # the value to write, the move, and the next state
Rules = dict[str, list[Action]]  # by state and current value
Visit = tuple[bytes, int, str]  # a block, the cursor's place in it, and the state

BLOCK = 64
MAX_STEPS = 50_000_000
HEADER = r"Begin in state (\w)\. Perform a diagnostic checksum after (\d{1,18}) steps?\."
ACTION = (
    r" If the current value is {}: - Write the value ([01])\."
    r" - Move one slot to the (left|right)\. - Continue with state (\w)\."
)
STATE = r"In state (\w):" + ACTION.format(0) + ACTION.format(1)


class Blueprint(NamedTuple):
    start: str
    steps: int
    rules: Rules


def fields(pattern: str, paragraph: str, number: int) -> tuple[str, ...]:
    """Return a pattern's groups in a paragraph, whatever its line breaks and indentation."""
    match = re.fullmatch(pattern, " ".join(paragraph.split()))
    if not match:
        raise InputError(f"paragraph {number} does not describe a state as the puzzle does")
    return match.groups()


@hookimpl
def parse(text: str) -> Blueprint:
    header, *states = paragraphs(text)
    start, steps = fields(HEADER, header, 1)
    if int(steps) > MAX_STEPS:
        raise InputError(f"line 2: {steps} steps are more than the limit of {MAX_STEPS:,}")
    rules: Rules = {}
    for number, paragraph in enumerate(states, 2):
        state, *words = fields(STATE, paragraph, number)
        if state in rules:
            raise InputError(f"paragraph {number}: state {state} is described twice")
        rules[state] = [
            (int(value), 1 if side == "right" else -1, following)
            for value, side, following in (words[:3], words[3:])
        ]
    named = {start} | {state for actions in rules.values() for _, _, state in actions}
    if missing := named - rules.keys():
        raise InputError(f"state {min(missing)} is not described")
    return Blueprint(start, int(steps), rules)


def cross(rules: Rules, visit: Visit, limit: int) -> tuple[Visit, int]:
    """Run until the cursor leaves the block or reaches the limit; return the end and the steps."""
    block, cursor, state = visit
    slots, steps = bytearray(block), 0
    while 0 <= cursor < BLOCK and steps < limit:
        slots[cursor], move, state = rules[state][slots[cursor]]
        cursor += move
        steps += 1
    return (bytes(slots), cursor, state), steps


@hookimpl
def part1(data: Blueprint) -> int:
    state, steps_left, rules = data
    tape: dict[int, bytes] = {}
    known: dict[Visit, tuple[Visit, int]] = {}
    blank, index, cursor = bytes(BLOCK), 0, 0
    while steps_left:
        visit = tape.get(index, blank), cursor, state
        if visit not in known or known[visit][1] > steps_left:
            known[visit] = cross(rules, visit, steps_left)
        (tape[index], cursor, state), steps = known[visit]
        steps_left -= steps
        index, cursor = index + cursor // BLOCK, cursor % BLOCK
    return sum(block.count(1) for block in tape.values())
