"""The assembly language of days 18 and 23."""

from collections.abc import Iterator

from aoc import InputError

Instruction = tuple[str, str, str]  # an operation and its operands; the second may be ""
Program = list[Instruction]

VALUE = r"(?:[a-z]|-?\d{1,18})"
MAX_STEPS = 1_000_000
MAX_PRODUCT = 2**128


class Tablet:
    """A running program.

    Each number in the program is kept as a register of that name that holds the number, so that
    every operand is read in the same way.
    """

    def __init__(self, program: Program, **registers: int) -> None:
        operands = {operand for _, x, y in program for operand in (x, y) if operand}
        self.registers = {x: 0 if x.isalpha() else int(x) for x in operands} | registers
        self.program = program
        self.position = 0  # of the next instruction
        self.multiplications = 0

    def run(self) -> Iterator[Instruction]:
        """Do the arithmetic and the jumps, and hand any other instruction to the caller."""
        program, registers = self.program, self.registers
        for _ in range(MAX_STEPS):
            if not 0 <= self.position < len(program):
                return
            operation, x, y = program[self.position]
            self.position += 1
            match operation:
                case "set":
                    registers[x] = registers[y]
                case "add":
                    registers[x] += registers[y]
                case "sub":
                    registers[x] -= registers[y]
                case "jgz":
                    if registers[x] > 0:
                        self.position += registers[y] - 1
                case "jnz":
                    if registers[x] != 0:
                        self.position += registers[y] - 1
                case "mul":
                    registers[x] *= registers[y]
                    self.multiplications += 1
                    if abs(registers[x]) > MAX_PRODUCT:
                        raise InputError(f"line {self.position}: {x} grows past 128 bits")
                case "mod":
                    if not registers[y]:
                        raise InputError(f"line {self.position}: a division by zero")
                    registers[x] %= registers[y]
                case _:
                    yield operation, x, y
        raise InputError(f"the program is still running after {MAX_STEPS:,} steps")


def assemble(source: list[str]) -> Program:
    """Return the instruction on each line."""
    return [(words[0], words[1], "".join(words[2:])) for words in map(str.split, source)]
