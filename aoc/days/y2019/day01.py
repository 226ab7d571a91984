"""The Tyranny of the Rocket Equation: fuel needs fuel in its turn, until the amount runs out."""

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(mass) for mass in lines(r"[1-9]\d{0,17}", text)]


def fuel(mass: int) -> int:
    return mass // 3 - 2


def total_fuel(mass: int) -> int:
    needed = fuel(mass)
    return needed + total_fuel(needed) if needed > 0 else 0


@hookimpl
def part1(data: list[int]) -> int:
    if fuel(lightest := min(data)) < 0:
        raise InputError(f"line {data.index(lightest) + 1}: {lightest} would need negative fuel")
    return sum(map(fuel, data))


@hookimpl
def part2(data: list[int]) -> int:
    return sum(map(total_fuel, data))
