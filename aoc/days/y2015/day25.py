"""Let It Snow.

Technique: closed-form formula, modular arithmetic.

Codes fill an endless table diagonal by diagonal, and each is the one before it times a fixed
factor, modulo a fixed number. The full diagonals before our cell hold 1 + 2 + 3 + ... codes, which
is a triangular number, and the column says how far along its own diagonal the cell is. Multiplying
that many times is a modular power, which `pow` computes by repeated squaring in a few dozen steps.
"""

from aoc import hookimpl
from aoc.common import ints, line

FIRST, FACTOR, MODULUS = 20151125, 252533, 33554393


@hookimpl
def parse(text: str) -> list[int]:
    return ints(line(r"\D*row [1-9]\d*, column [1-9]\d*\.?", text))


@hookimpl
def part1(data: list[int]) -> int:
    row, column = data
    diagonals = row + column - 2  # the full ones before this code's
    earlier = diagonals * (diagonals + 1) // 2 + column - 1
    return FIRST * pow(FACTOR, earlier, MODULUS) % MODULUS
