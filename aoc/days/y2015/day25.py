"""Let It Snow: count the codes before this one by their diagonals; the code is a modular power."""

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
