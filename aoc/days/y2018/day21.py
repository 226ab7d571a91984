"""Chronal Conversion.

Technique: reverse engineering, interpreter, cycle detection.

We may choose what register 0 starts with, and want the program to halt as soon as it can, and then
as late as it can. Every real program uses that register in just one place. It makes one
pseudo-random number after another, and halts when the number equals register 0.

So we run the program with a value that never matches, and note the numbers that it compares. The
first of them halts it soonest. Sooner or later its state repeats, and after that it makes nothing
new, so the last new number halts it latest.

Run plainly, this takes billions of instructions. Nearly all are in one loop, which divides by 256
by counting upward until the product is too large. We find that loop, in whichever registers it is
written, and set its counter straight to the quotient.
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


def ends_with_halting_test(program: Program) -> bool:
    """Return whether register 0 is only used in an `eqrr` that can skip the last instruction."""
    ip, code = program
    uses = [address for address, instruction in enumerate(code) if 0 in registers_of(*instruction)]
    if uses != [len(code) - 3] or ip == 0:
        return False
    (name, a, b, test), skip, _ = code[-3:]
    skips_if_equal = skip in [("addr", test, ip, ip), ("addr", ip, test, ip)]
    return name == "eqrr" and a != b and test not in (0, ip) and skips_if_equal


@hookimpl
def parse(text: str) -> Program:
    program = read_program(text)
    if not ends_with_halting_test(program):
        raise InputError("register 0 must be used just once, in an eqrr that skips the last line")
    return program


def halting_values(program: Program) -> Iterator[int]:
    """Yield the numbers that register 0 is compared with, until the program repeats itself."""
    comparison = len(program.code) - 3
    _, a, b, _ = program.code[comparison]
    compared = b if a == 0 else a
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
    in_order_of_first_sight = list(dict.fromkeys(halting_values(data)))
    return in_order_of_first_sight[-1]
