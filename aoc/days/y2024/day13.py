"""Claw Contraption: two equations in two unknowns, which Cramer's rule solves.

If both buttons move the same way there can be many solutions, evenly spaced. The cost changes
steadily along them, so the cheapest is the first or the last.
"""

from math import gcd

from aoc import InputError, hookimpl
from aoc.common import crt, ints, lines, sections

Machine = list[int]  # x and y of button A, of button B, and of the prize

MOVE = r"X\+[1-9]\d{0,8}, Y\+[1-9]\d{0,8}"
FORMS = f"Button A: {MOVE}", f"Button B: {MOVE}", r"Prize: X=\d{1,18}, Y=\d{1,18}"


@hookimpl
def parse(text: str) -> list[Machine]:
    machines = []
    for block, start in sections(text):
        rows = block.split("\n")
        if len(rows) != len(FORMS):
            raise InputError(f"line {start}: a machine is two buttons and a prize, a line each")
        for number, (form, row) in enumerate(zip(FORMS, rows), start):
            lines(form, row, number)
        machines.append(ints(block))
    return machines


def tokens(machine: Machine, offset: int = 0, most_presses: int | None = None) -> int:
    """The fewest that win the prize, or 0 if it cannot be won."""
    ax, ay, bx, by, x, y = machine
    x, y = x + offset, y + offset
    most = most_presses or x
    choices = []  # for the presses of A
    if determinant := ax * by - ay * bx:
        choices = [(x * by - y * bx) // determinant]
    elif (moved_by_a := crt([(0, ax), (x, bx)])) is not None:
        lowest, highest = max(0, -((most * bx - x) // ax)), min(most, x // ax)
        first, spacing = moved_by_a // ax, bx // gcd(ax, bx)
        choices = [lowest + (first - lowest) % spacing, highest - (highest - first) % spacing]
    costs = []
    for a in choices:
        b = (x - a * ax) // bx
        if 0 <= a <= most and 0 <= b <= most and (a * ax + b * bx, a * ay + b * by) == (x, y):
            costs.append(3 * a + b)
    return min(costs, default=0)


@hookimpl
def part1(data: list[Machine]) -> int:
    return sum(tokens(machine, most_presses=100) for machine in data)


@hookimpl
def part2(data: list[Machine], offset: int = 10_000_000_000_000) -> int:
    return sum(tokens(machine, offset) for machine in data)
