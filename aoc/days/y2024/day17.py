"""Chronospatial Computer.

Technique: interpreter, reverse engineering, backtracking.

Part 1 runs a program on a tiny computer. Its divisions are all by powers of two, so they are shifts
to the right.

Part 2 asks for the lowest A that makes the program print itself. The answer has about 48 bits, so
counting upward is hopeless. But every real program is one loop that works out a number from A,
prints it, shifts A down by three bits, and goes round until A is 0. The last number printed thus
depends only on A's top three bits, the last two on its top six, and so on.

So we build A from the top. Given the values that print the last few numbers of the program, we
append each possible group of bits, run the program, and keep those that print one more number
correctly. All of them must be kept, since the smallest may be a dead end later. This holds whatever
the loop computes, as long as B and C carry nothing from one round to the next, which we check.
"""

from aoc import InputError, hookimpl
from aoc.common import ints, lines, records, sections

Computer = tuple[list[int], list[int]]  # the registers, and the program

ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV = range(8)
TAKES_COMBO = ADV, BST, OUT, BDV, CDV
# Which of the registers B and C an opcode or a combo operand uses.
READS = {BXL: "B", BXC: "BC"}
COMBO_READS = {5: "B", 6: "C"}
WRITES = {BXL: "B", BST: "B", BXC: "B", BDV: "B", CDV: "C"}
MAX_STEPS = 10_000
MAX_CANDIDATES = 1000


@hookimpl
def parse(text: str) -> Computer:
    top, bottom = sections(text, 2)
    registers = records(r"Register ([ABC]): (\d{1,100})", *top)
    if [name for name, _ in registers] != ["A", "B", "C"]:
        raise InputError("the first three lines must give the registers A, B and C")
    program = ints(" ".join(lines(r"Program: [0-7],[0-7](?:,[0-7],[0-7]){0,31}", *bottom)))
    return [int(value) for _, value in registers], program


def run(program: list[int], a: int, b: int, c: int) -> list[int]:
    """Run the program with these registers, and return what it prints."""
    output: list[int] = []
    pointer = 0
    for _ in range(MAX_STEPS):
        if pointer + 1 >= len(program):
            return output
        opcode, literal = program[pointer : pointer + 2]
        if literal == 7 and opcode in TAKES_COMBO:
            raise InputError(f"the instruction at {pointer} has the reserved combo operand 7")
        combo = (0, 1, 2, 3, a, b, c, 0)[literal]
        pointer += 2
        if opcode == ADV:
            a >>= combo
        elif opcode == BXL:
            b ^= literal
        elif opcode == BST:
            b = combo % 8
        elif opcode == JNZ:
            pointer = literal if a else pointer
        elif opcode == BXC:
            b ^= c
        elif opcode == OUT:
            output.append(combo % 8)
        elif opcode == BDV:
            b = a >> combo
        else:
            c = a >> combo
    raise InputError(f"the program does not halt within {MAX_STEPS} steps")


def carries_over(loop: list[tuple[int, int]]) -> bool:
    """Return whether a round of the loop reads a B or C that the round before it wrote."""
    inherited: set[str] = set()
    written: set[str] = set()
    for opcode, operand in loop:
        reads = READS.get(opcode, "")
        if opcode in TAKES_COMBO:
            reads = COMBO_READS.get(operand, "")
        inherited |= set(reads) - written
        written |= set(WRITES.get(opcode, ""))
    return bool(inherited & written)


def bits_per_round(program: list[int]) -> int:
    """Return how far each round shifts A, after checking that the program is such a loop."""
    *loop, last = zip(program[::2], program[1::2])
    opcodes = [opcode for opcode, _ in loop]
    shifts = [operand for opcode, operand in loop if opcode == ADV]
    if last != (JNZ, 0) or JNZ in opcodes or opcodes.count(OUT) != 1:
        raise InputError("the program is not one loop that prints one number in each round")
    if not shifts or max(shifts) > 3 or not 1 <= sum(shifts) <= 3:
        raise InputError("the loop does not shift A by a fixed 1 to 3 bits")
    if carries_over(loop):
        raise InputError("the loop carries B or C over from one round to the next")
    return sum(shifts)


@hookimpl
def part1(data: Computer) -> str:
    registers, program = data
    output = run(program, *registers)
    if not output:
        raise InputError("the program prints nothing")
    return ",".join(map(str, output))


@hookimpl
def part2(data: Computer) -> int:
    (_, b, c), program = data
    bits = bits_per_round(program)
    candidates = [0]  # the values of A that print the last `count` numbers of the program
    for count in range(1, len(program) + 1):
        longer = (top << bits | low for top in candidates for low in range(1 << bits))
        candidates = [a for a in longer if run(program, a, b, c) == program[-count:]]
        if len(candidates) > MAX_CANDIDATES:
            raise InputError(f"over {MAX_CANDIDATES} values of A stay open, which is the limit")
    if not candidates:
        raise InputError("no value of A makes the program print itself")
    return min(candidates)
