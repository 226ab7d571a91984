"""Chronal Conversion: the program makes one number after another, and halts if register 0 is equal.

It uses register 0 for nothing else, so the first of the numbers halts it soonest, and the last new
one before its state repeats halts it latest. It is run as it stands, but for a loop that divides by
counting up, which is put straight on its last pass.
"""

from collections.abc import Iterator

from aoc import InputError, hookimpl

from .device import REGISTERS, Program, find, read_program, registers_of, run

DIVISION_LOOP = """
    addi quotient 1 test
    muli test DIVISOR test
    gtrr test n test
    addr test ip ip
    addi ip 1 ip
    seti @7 _ ip
    addi quotient 1 quotient
    seti @-1 _ ip
"""


@hookimpl
def parse(text: str) -> Program:
    program = read_program(text)
    ip, code = program
    users = [i for i, instruction in enumerate(code) if 0 in registers_of(*instruction)]
    if users == [len(code) - 3] and ip != 0:
        (name, a, b, test), skip, _ = code[-3:]
        skips_if_equal = skip in [("addr", test, ip, ip), ("addr", ip, test, ip)]
        if name == "eqrr" and a != b and test not in (0, ip) and skips_if_equal:
            return program
    raise InputError("register 0 must be used just once, in an eqrr that skips the last line")


def halting_values(program: Program) -> Iterator[int]:
    """The numbers that register 0 is compared with, until the program repeats itself."""
    comparison = len(program.code) - 3
    compared = max(program.code[comparison][1:3])
    loops = find(program, DIVISION_LOOP)
    registers, seen = [-1] + [0] * (REGISTERS - 1), set()  # no number is equal to -1
    for address in run(program, registers, stops={comparison, *loops}):
        if address == comparison:
            if (state := tuple(registers)) in seen:
                return
            seen.add(state)
            yield registers[compared]
        elif (names := loops[address])["DIVISOR"]:
            quotient = registers[names["n"]] // names["DIVISOR"]
            registers[names["quotient"]] = max(registers[names["quotient"]], quotient)
    raise InputError("the program halts whatever register 0 holds")


@hookimpl
def part1(data: Program) -> int:
    return next(halting_values(data))


@hookimpl
def part2(data: Program) -> int:
    return list(dict.fromkeys(halting_values(data)))[-1]
