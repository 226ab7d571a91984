"""Go With The Flow: the program adds up a number's divisors, by trying every pair of factors.

It is run as it stands. When it enters those two loops, in whichever registers they are written, the
sum is worked out directly, and both loops are put on their last pass.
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
    return sum(sum({d, n // d}) for d in range(1, isqrt(n) + 1) if n % d == 0)


def result(program: Program, first: int) -> int:
    registers = [first] + [0] * (REGISTERS - 1)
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
