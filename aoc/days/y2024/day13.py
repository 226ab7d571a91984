"""Claw Contraption.

Technique: linear algebra.

Two buttons each move a claw by a fixed step, and we want the cheapest way to land on a prize. That
sounds like a search, but a presses of A and b of B must satisfy two equations:

    a * ax + b * bx = x
    a * ay + b * by = y

Unless the buttons move in the same direction, these have exactly one solution, which Cramer's rule
gives. We divide with integers and put the result back in, which shows whether it was whole.

Real inputs have no parallel buttons, but the rules allow them. The solutions are then evenly spaced
and their cost changes steadily, so the cheapest is the first or the last.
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


def candidates_if_parallel(ax: int, bx: int, x: int, most: int) -> list[int]:
    """Return the fewest and the most presses of A that leave a whole number of presses for B."""
    moved_by_a = crt([(0, ax), (x, bx)])  # a multiple of ax that leaves a multiple of bx to go
    if moved_by_a is None:
        return []
    first, spacing = moved_by_a // ax, bx // gcd(ax, bx)
    lowest = max(0, -((most * bx - x) // ax))  # with fewer, B would be pressed too often
    highest = min(most, x // ax)
    return [lowest + (first - lowest) % spacing, highest - (highest - first) % spacing]


def tokens(machine: Machine, offset: int = 0, most_presses: int | None = None) -> int:
    """Return the fewest tokens that win the prize, or 0 if it cannot be won."""
    ax, ay, bx, by, x, y = machine
    x, y = x + offset, y + offset
    most = most_presses or x
    if determinant := ax * by - ay * bx:
        candidates = [(x * by - y * bx) // determinant]
    else:
        candidates = candidates_if_parallel(ax, bx, x, most)
    costs = []
    for a in candidates:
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
