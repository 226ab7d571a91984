"""Never Tell Me The Odds: exact integer geometry, as the coordinates are too long for floats.

For part 2, a rock at P with velocity V meets a hailstone (p, v) when (P - p) x (V - v) = 0. The
only term with two unknowns, P x V, is the same for every hailstone, so subtracting one hailstone's
equation from the others' leaves a linear system for the six unknowns.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from aoc import InputError, hookimpl
from aoc.common import ints, lines

from ..aliases import either

Hail = list[list[int]]  # x, y, z, and the speed along each

LOW, HIGH = 200_000_000_000_000, 400_000_000_000_000


@hookimpl
def parse(text: str) -> Hail:
    triple = r"-?\d{1,30}, *-?\d{1,30}, *-?\d{1,30}"
    return [ints(row) for row in lines(f"{triple} *@ *{triple}", text)]


@hookimpl
def part1(
    data: Hail,
    test_area_min: int = LOW,
    test_area_max: int = HIGH,
    low: int = LOW,
    high: int = HIGH,
) -> int:
    """`low` and `high` are other names for the test area's ends. Parallel paths never cross."""
    low = either(LOW, low=low, test_area_min=test_area_min)
    high = either(HIGH, high=high, test_area_max=test_area_max)
    if low > high or (low == LOW and all(abs(x) + abs(y) < LOW // 10**6 for x, y, *_ in data)):
        raise InputError(
            f"the test area from {low} to {high} does not suit these hailstones; "
            "set --param test_area_min and test_area_max"
        )
    paths = [(x, y, dx, dy) for x, y, _, dx, dy, _ in data]
    crossings = 0
    for i, (x, y, dx, dy) in enumerate(paths):
        for x2, y2, dx2, dy2 in paths[:i]:
            # They cross at the times t / scale and t2 / scale.
            scale = dx * dy2 - dy * dx2
            t = (x2 - x) * dy2 - (y2 - y) * dx2
            if not scale or t * scale < 0 or ((x2 - x) * dy - (y2 - y) * dx) * scale < 0:
                continue
            if scale < 0:
                scale, t = -scale, -t
            least, most = low * scale, high * scale
            crossings += least <= x * scale + dx * t <= most and least <= y * scale + dy * t <= most
    return crossings


def equations(stone: Sequence[int]) -> list[list[int]]:
    """(P - p) x (V - v) = 0 without its P x V: the factors of P and V, then the right-hand side."""
    x, y, z, dx, dy, dz = stone
    return [
        [0, dz, -dy, 0, -z, y, y * dz - z * dy],
        [-dz, 0, dx, z, 0, -x, z * dx - x * dz],
        [dy, -dx, 0, -y, x, 0, x * dy - y * dx],
    ]


def differences(hail: Hail) -> Iterator[list[Fraction]]:
    for stone in hail[1:]:
        for row, first in zip(equations(stone), equations(hail[0])):
            yield [Fraction(a - b) for a, b in zip(row, first)]


def solve(rows: Iterable[list[Fraction]], unknowns: int) -> list[Fraction]:
    """Gauss-Jordan elimination, taking only as many rows as it needs."""

    def minus(row: list[Fraction], pivot_row: list[Fraction], column: int) -> list[Fraction]:
        return [a - row[column] * b for a, b in zip(row, pivot_row)]

    pivots: dict[int, list[Fraction]] = {}
    for row in rows:
        for column, pivot_row in pivots.items():
            row = minus(row, pivot_row, column)
        lead = next((column for column in range(unknowns) if row[column]), None)
        if lead is not None:
            row = [value / row[lead] for value in row]
            pivots = {column: minus(old, row, lead) for column, old in pivots.items()} | {lead: row}
        if len(pivots) == unknowns:
            return [pivots[column][-1] for column in range(unknowns)]
    raise InputError("these hailstones do not fix a single throw")


@hookimpl
def part2(data: Hail) -> int:
    solution = solve(differences(data), 6)
    rock = [int(value) for value in solution]
    for number, stone in enumerate(data, 1):
        x, y, z, dx, dy, dz = (a - b for a, b in zip(stone, rock))
        # Seen from the rock, the stone must head straight for it.
        aligned = y * dz == z * dy and z * dx == x * dz and x * dy == y * dx
        nears = x * dx + y * dy + z * dz < 0 or x == y == z == 0
        if rock != solution or not aligned or not nears:
            raise InputError(f"line {number}: no throw in integers hits this and all the others")
    return sum(rock[:3])
