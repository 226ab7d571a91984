"""Go With The Flow.

Technique: interpreter, reverse engineering.

The device of day 16 gains jumps, because one register is tied to the instruction pointer. Every
real program first builds a number n, which is small in part 1 and about ten million in part 2. Then
it adds up the divisors of n in the slowest possible way:

    for a in range(1, n + 1):
        for b in range(1, n + 1):
            if a * b == n:
                total += a

We run the program as it stands, but look for those two loops first, in whichever registers they are
written. When the program enters them, we add the sum of the divisors ourselves, and set both
counters to n so that the loops end after one more pass. Divisors come in pairs, d and n / d, so it
is enough to try those up to the square root.
"""

from math import isqrt

from aoc import hookimpl

from .device import REGISTERS, Program, find, read_program, run

DIVISOR_LOOPS = """
    seti 1 _ a
    seti 1 _ b
    mulr a b test
    eqrr test n test
    addr test ip ip
    addi ip 1 ip
    addr a total total
    addi b 1 b
    gtrr b n test
    addr ip test ip
    seti @1 _ ip
    addi a 1 a
    gtrr a n test
    addr test ip ip
    seti @0 _ ip
"""


@hookimpl
def parse(text: str) -> Program:
    return read_program(text)


def divisor_sum(n: int) -> int:
    """Return the sum of all the divisors of n, with 1 and n among them."""
    small = [divisor for divisor in range(1, isqrt(n) + 1) if n % divisor == 0]
    large = [n // divisor for divisor in small]
    return sum({*small, *large})


def result(program: Program, first: int) -> int:
    """Return what is in register 0 when the program halts, if it starts with `first` there."""
    registers = [first] + [0] * (REGISTERS - 1)
    # Pause two lines into the loops, when both counters have been set to 1.
    loops = {start + 2: names for start, names in find(program, DIVISOR_LOOPS).items()}
    for address in run(program, registers, stops=loops):
        names = loops.pop(address)  # once only, so that an endless program is soon refused
        a, b, n = (registers[names[name]] for name in "abn")
        if a == b == 1 < n:
            registers[names["total"]] += divisor_sum(n)
            registers[names["a"]] = registers[names["b"]] = n
    return registers[0]


@hookimpl
def part1(data: Program) -> int:
    return result(data, 0)


@hookimpl
def part2(data: Program) -> int:
    return result(data, 1)
