"""Chronal Classification.

Technique: interpreter, constraint propagation.

A device has sixteen operations, but we do not know which number stands for which. Each sample shows
the registers before and after one instruction. Part 1 tries every operation on every sample, and
counts the samples that three or more could explain.

In part 2, an opcode can only mean an operation that fits all of its samples. That leaves some
opcode with a single meaning, which no other opcode can then have, and so on until all are known.
Then we run the test program. The operations are in `device`, which days 19 and 21 share.
"""

from aoc import InputError, hookimpl
from aoc.common import eliminate, int_records, ints, lines, sections

from .device import MAX_VALUE, OPERATIONS, registers_of

Sample = tuple[list[int], tuple[int, ...], list[int]]  # before, the instruction, after
Manual = tuple[list[Sample], list[tuple[int, ...]]]  # the samples, and the test program

REGISTERS = 4
INSTRUCTION = r"(1[0-5]|\d) (\d+) (\d+) ([0-3])"
STATE = r" +\[\d+, \d+, \d+, \d+\]"


@hookimpl
def parse(text: str) -> Manual:
    blocks = sections(text)
    has_program = len(blocks) > 1 and "Before" not in blocks[-1][0]
    program = int_records(INSTRUCTION, *blocks.pop()) if has_program else []
    samples = []
    for block, start in blocks:
        rows = block.split("\n")
        if len(rows) != 3:
            raise InputError(f"line {start}: a sample has three lines, not {len(rows)}")
        [before] = lines("Before:" + STATE, rows[0], start)
        [instruction] = int_records(INSTRUCTION, rows[1], start + 1)
        [after] = lines("After:" + STATE, rows[2], start + 2)
        samples.append((ints(before), instruction, ints(after)))
    return samples, program


def behaves_like(sample: Sample) -> set[str]:
    """Return the names of the operations that could have given the sample."""
    before, (_, a, b, c), after = sample
    names = set()
    for name, operation in OPERATIONS.items():
        is_valid = max(a, b) < REGISTERS or max(registers_of(name, a, b, c)) < REGISTERS
        if is_valid and operation(before, a, b) == after[c]:
            names.add(name)
    others_changed = before[:c] + before[c + 1 :] != after[:c] + after[c + 1 :]
    if not names or others_changed:
        raise InputError(f"no operation on {a} {b} {c} turns {before} into {after}")
    return names


def name_opcodes(samples: list[Sample], needed: set[int]) -> dict[int, str]:
    """Return the operation of each opcode that is needed or has a sample."""
    candidates = {opcode: set(OPERATIONS) for opcode in needed}
    for sample in samples:
        opcode = sample[1][0]
        candidates[opcode] = candidates.get(opcode, set(OPERATIONS)) & behaves_like(sample)
    names = eliminate(candidates)
    if unknown := candidates.keys() - names.keys():
        raise InputError(f"the samples do not leave one meaning for opcode {min(unknown)}")
    return names


@hookimpl
def part1(data: Manual) -> int:
    samples, _ = data
    return sum(len(behaves_like(sample)) >= 3 for sample in samples)


@hookimpl
def part2(data: Manual) -> int:
    samples, program = data
    if not program:
        raise InputError("there is no test program after the samples")
    names = name_opcodes(samples, needed={opcode for opcode, *_ in program})
    registers = [0] * REGISTERS
    for number, (opcode, a, b, c) in enumerate(program, 1):
        if max(registers_of(names[opcode], a, b, c)) >= REGISTERS:
            raise InputError(f"instruction {number} of the program: the registers are 0 to 3")
        registers[c] = OPERATIONS[names[opcode]](registers, a, b)
        if registers[c] > MAX_VALUE:
            raise InputError(f"instruction {number} of the program makes too large a number")
    return registers[0]
