"""The Tyranny of the Rocket Equation.

Technique: recursion.

A formula gives the fuel for a mass. In part 2 that fuel is a mass too, so the total for a module is
its fuel plus the total for that fuel. Each step divides by three, so the amount soon drops to zero
or below, where the recursion stops.
"""

from aoc import InputError, hookimpl
from aoc.common import lines


@hookimpl
def parse(text: str) -> list[int]:
    return [int(mass) for mass in lines(r"[1-9]\d{0,17}", text)]


def fuel(mass: int) -> int:
    """Return the fuel for a mass alone, which is negative for a very small one."""
    return mass // 3 - 2


def total_fuel(mass: int) -> int:
    """Return the fuel for a mass, with the fuel for that fuel, and so on."""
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
