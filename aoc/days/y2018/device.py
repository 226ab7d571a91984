"""The wrist device of days 16, 19 and 21: its operations, and an interpreter for its programs.

Days 19 and 21 are too slow to run plainly, and each has one loop that must be done another way.
Accounts differ in which registers that loop uses, so `find` looks for it by a template.
"""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from aoc import InputError
from aoc.common import line, records

Registers = list[int]
Instruction = tuple[str, int, int, int]

REGISTERS = 6  # on days 19 and 21
MAX_STEPS = 3_000_000
MAX_VALUE = 2**48

OPERATIONS: dict[str, Callable[[Registers, int, int], int]] = {
    "addr": lambda r, a, b: r[a] + r[b],
    "addi": lambda r, a, b: r[a] + b,
    "mulr": lambda r, a, b: r[a] * r[b],
    "muli": lambda r, a, b: r[a] * b,
    "banr": lambda r, a, b: r[a] & r[b],
    "bani": lambda r, a, b: r[a] & b,
    "borr": lambda r, a, b: r[a] | r[b],
    "bori": lambda r, a, b: r[a] | b,
    "setr": lambda r, a, b: r[a],
    "seti": lambda r, a, b: a,
    "gtir": lambda r, a, b: 1 if a > r[b] else 0,
    "gtri": lambda r, a, b: 1 if r[a] > b else 0,
    "gtrr": lambda r, a, b: 1 if r[a] > r[b] else 0,
    "eqir": lambda r, a, b: 1 if a == r[b] else 0,
    "eqri": lambda r, a, b: 1 if r[a] == b else 0,
    "eqrr": lambda r, a, b: 1 if r[a] == r[b] else 0,
}
COMMUTATIVE = "addr", "mulr", "banr", "borr", "eqrr"


class Program(NamedTuple):
    ip: int  # the register that is bound to the instruction pointer
    code: list[Instruction]


def registers_of(name: str, a: int, b: int, c: int) -> list[int]:
    """Return those of an instruction's numbers that stand for registers."""
    if name == "seti":
        return [c]
    if name == "setr" or name.endswith("i"):
        return [a, c]
    if name.endswith("ir"):
        return [b, c]
    return [a, b, c]


def read_program(text: str) -> Program:
    """Parse a program that begins with its `#ip` line."""
    first, _, rest = text.partition("\n")
    ip = int(line(r"#ip [0-5]", first)[-1])
    rows = records(rf"({'|'.join(OPERATIONS)}) (\d+) (\d+) (\d+)", rest, start=2)
    code = [(name, int(a), int(b), int(c)) for name, a, b, c in rows]
    for number, instruction in enumerate(code, 2):
        if max(registers_of(*instruction)) >= REGISTERS:
            raise InputError(f"line {number}: the registers are 0 to {REGISTERS - 1}")
    return Program(ip, code)


def run(program: Program, registers: Registers, stops: Container[int]) -> Iterator[int]:
    """Run until the program halts, and yield each address in `stops` just before it is run."""
    code = [(OPERATIONS[name], a, b, c) for name, a, b, c in program.code]
    ip, address, end = program.ip, 0, len(code)
    for _ in range(MAX_STEPS):
        if address >= end:
            return
        registers[ip] = address
        if address in stops:
            yield address
        operation, a, b, c = code[address]
        registers[c] = value = operation(registers, a, b)
        if value > MAX_VALUE:
            raise InputError(f"line {address + 2}: register {c} grows past {MAX_VALUE:,}")
        address = registers[ip] + 1
    raise InputError(f"the program is still running after {MAX_STEPS:,} instructions")


def find(program: Program, template: str) -> dict[int, dict[str, int]]:
    """Return each address where the code fits the template, with what its names stand for there.

    Names in small letters are different registers, and one in capitals is a constant. `_` is
    anything, and `@n` is the address n lines on from the template's first.
    """
    rows = [row.split() for row in template.strip().split("\n")]
    starts = range(len(program.code) - len(rows) + 1)
    return {start: names for start in starts if (names := _match(program, rows, start))}


def _match(program: Program, rows: list[list[str]], start: int) -> dict[str, int] | None:
    """Return what the template's names stand for at this address, or None if it does not fit."""
    names = {"ip": program.ip}
    for (wanted, *words), (name, a, b, c) in zip(rows, program.code[start:]):
        if name != wanted:
            return None
        extended = _bind(names, words, (a, b, c), start)
        if extended is None and name in COMMUTATIVE:
            extended = _bind(names, words, (b, a, c), start)
        if extended is None:
            return None
        names = extended
    return names


def _bind(
    known: dict[str, int], words: list[str], numbers: tuple[int, ...], start: int
) -> dict[str, int] | None:
    """Return the known names with those of one more line, or None if the line does not fit."""
    names = dict(known)
    for word, number in zip(words, numbers):
        if word[0] == "@":
            expected = start + int(word[1:])
        elif word.isdigit():
            expected = int(word)
        else:
            expected = number if word == "_" else names.setdefault(word, number)
        if number != expected:
            return None
    registers = [number for name, number in names.items() if name.islower()]
    return names if len(set(registers)) == len(registers) else None
