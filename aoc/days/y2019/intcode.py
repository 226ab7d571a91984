"""The Intcode computer, which many days of 2019 run on.

A program is a list of integers, which is also its memory. The last two digits of an instruction are
its operation, and the digits before them give each operand a mode: the operand is an address, a
plain value, or an address that counts from a base which the program can move.

A machine pauses when it needs input that it has not been given. That lets a day talk to it, run
several in turn, or copy one to try something out, all without threads.
"""

from collections import defaultdict
from itertools import islice, product

from aoc import InputError
from aoc.common import ints, line

Program = list[int]

ADD, MULTIPLY, READ, WRITE, JUMP_IF, JUMP_UNLESS, LESS, EQUAL, REBASE, HALT = *range(1, 10), 99
POSITION, IMMEDIATE, RELATIVE = MODES = range(3)  # POSITION is 0, and so false in a test
# Every valid instruction is decoded beforehand, into its operation and its three operands' modes.
INSTRUCTIONS = {
    operation + 100 * a + 1000 * b + 10_000 * c: (operation, a, b, c)
    for operation, a, b, c in product([*range(1, 10), HALT], MODES, MODES, [POSITION, RELATIVE])
    if (operation, a) != (READ, IMMEDIATE)
}
FUEL = 4_000_000  # the longest real run, day 13's game, takes under a million instructions
MAX_BITS = 256


def read_program(text: str) -> Program:
    """Parse a program. It may go on in the next line after a comma, as on the puzzles' pages."""
    joined = "".join(row.strip() + "\n" for row in text.split("\n")).replace(",\n", ",")
    return ints(line(r"-?\d{1,70}(?:, ?-?\d{1,70})*,?", joined))


class Machine:
    """A computer that pauses when it runs out of input.

    `fuel` is the number of instructions that it may still run, so that a damaged program ends in an
    error and not in a hang.
    """

    def __init__(self, program: Program, fuel: int = FUEL) -> None:
        self.memory = defaultdict(int, enumerate(program))
        self.at = self.base = 0
        self.fuel = fuel
        self.halted = False

    def copy(self) -> "Machine":
        """Return a machine in the same state, with a memory of its own."""
        twin = Machine([])
        vars(twin).update(vars(self), memory=self.memory.copy())
        return twin

    def run(self, *inputs: int) -> list[int]:
        """Go on until the program halts or wants more input, and return what it wrote.

        Nearly all of the year's time is spent in this loop, so it calls no helper functions. Each
        operand is fetched only when the operation turns out to need it.
        """
        memory, at, base = self.memory, self.at, self.base
        unread, outputs, size = list(reversed(inputs)), [], len(memory)
        for executed in range(self.fuel):  # noqa: B007
            try:
                operation, mode_a, mode_b, mode_c = INSTRUCTIONS[memory[at]]
            except KeyError:
                raise InputError(f"address {at}: {memory[at]} is no instruction") from None
            a = memory[at + 1]
            if operation == READ:
                if not unread:
                    break
                memory[a + base if mode_a else a] = unread.pop()
                at += 2
                continue
            if mode_a != IMMEDIATE:
                a = memory[a + base if mode_a else a]
            if operation == REBASE:
                base += a
                at += 2
                continue
            if operation == WRITE:
                outputs.append(a)
                at += 2
                continue
            if operation == HALT:
                break
            b = memory[at + 2]
            if mode_b != IMMEDIATE:
                b = memory[b + base if mode_b else b]
            if operation == JUMP_IF:
                at = b if a else at + 3
                continue
            if operation == JUMP_UNLESS:
                at = at + 3 if a else b
                continue
            if operation == LESS:
                value = 1 if a < b else 0
            elif operation == EQUAL:
                value = 1 if a == b else 0
            else:
                value = a + b if operation == ADD else a * b
                if value.bit_length() > MAX_BITS:
                    raise InputError(f"address {at}: a number grows past {MAX_BITS} bits")
            memory[memory[at + 3] + base if mode_c else memory[at + 3]] = value
            at += 4
        else:
            raise InputError(f"address {at}: the program runs on for far longer than a real one")
        # A dict keeps its order, so the addresses that this run has added are its last keys.
        if len(memory) > size and min(islice(reversed(memory), len(memory) - size)) < 0:
            raise InputError(f"the program uses the address {min(memory)}, which is negative")
        self.at, self.base, self.halted = at, base, operation == HALT
        self.fuel -= executed
        return outputs

    def finish(self, *inputs: int) -> list[int]:
        """Run a program that must write something and then halt, and return what it wrote."""
        outputs = self.run(*inputs)
        if not self.halted:
            raise InputError(f"address {self.at}: the program wants more input than there is")
        if not outputs:
            raise InputError("the program halts without writing anything")
        return outputs


def triples(outputs: list[int]) -> list[tuple[int, int, int]]:
    """Return the outputs in groups of three."""
    if len(outputs) % 3:
        raise InputError("the program must write its numbers three at a time")
    return list(zip(outputs[::3], outputs[1::3], outputs[2::3]))


def typed(*commands: str) -> bytes:
    """Return the input for a program that reads lines of ASCII."""
    return "".join(command + "\n" for command in commands).encode()


def printed(outputs: list[int]) -> str:
    """Return the text from a program that writes ASCII."""
    if strays := [code for code in outputs if not 0 <= code < 128]:
        raise InputError(f"the program writes {strays[0]} where it must write ASCII")
    return bytes(outputs).decode()
