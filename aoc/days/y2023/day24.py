"""Never Tell Me The Odds.

Technique: computational geometry, linear algebra, Gaussian elimination.

Hailstones fly in straight lines. Part 1 counts the pairs whose paths cross within an area, ignoring
z. Setting two paths equal gives two linear equations for the two times. The coordinates have 15
digits, and their products are too long for floats, so we multiply through by the denominator
instead of dividing by it.

Part 2 asks for a rock, at position P with velocity V, that hits every hailstone. Seen from the
rock, a hailstone (p, v) must fly straight at it, so their difference in position is parallel to
their difference in velocity. With x for the cross product, that is (P - p) x (V - v) = 0, and the
time of the hit has gone.

Multiplied out, this has only one term in which unknowns multiply each other, P x V, and that term
is the same for every hailstone. Subtracting one hailstone's equations from another's therefore
leaves three linear equations. Three hailstones usually give the six that we need, and we solve them
with exact fractions.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from aoc import InputError, hookimpl
from aoc.common import ints, lines

from ..aliases import either

Hail = list[list[int]]  # x, y, z, and the speed along each
Path = tuple[int, int, int, int]  # the same without z

LOW, HIGH = 200_000_000_000_000, 400_000_000_000_000


@hookimpl
def parse(text: str) -> Hail:
    triple = r"-?\d{1,30}, *-?\d{1,30}, *-?\d{1,30}"
    return [ints(row) for row in lines(f"{triple} *@ *{triple}", text)]


def paths_cross(a: Path, b: Path, low: int, high: int) -> bool:
    """Return whether two paths cross ahead of both hailstones, inside the test area."""
    (ax, ay, adx, ady), (bx, by, bdx, bdy) = a, b
    # By Cramer's rule, they reach the crossing at time_a / scale and time_b / scale.
    scale = adx * bdy - ady * bdx
    time_a = (bx - ax) * bdy - (by - ay) * bdx
    time_b = (bx - ax) * ady - (by - ay) * adx
    if scale < 0:
        scale, time_a, time_b = -scale, -time_a, -time_b
    if scale == 0 or time_a < 0 or time_b < 0:  # they are parallel, or crossed in the past
        return False
    least, most = low * scale, high * scale
    return least <= ax * scale + adx * time_a <= most and least <= ay * scale + ady * time_a <= most


def check_test_area(hail: Hail, low: int, high: int) -> None:
    """Refuse an empty area, and the real puzzle's area when the hailstones are an example's."""
    if low > high or (low == LOW and all(abs(x) + abs(y) < LOW // 10**6 for x, y, *_ in hail)):
        raise InputError(
            f"the test area from {low} to {high} does not suit these hailstones; "
            "set --param test_area_min and test_area_max"
        )


@hookimpl
def part1(
    data: Hail,
    test_area_min: int = LOW,
    test_area_max: int = HIGH,
    low: int = LOW,
    high: int = HIGH,
) -> int:
    """Solve part 1. `low` and `high` are other names for the ends of the test area."""
    low = either(LOW, low=low, test_area_min=test_area_min)
    high = either(HIGH, high=high, test_area_max=test_area_max)
    check_test_area(data, low, high)
    paths = [(x, y, dx, dy) for x, y, _, dx, dy, _ in data]
    return sum(paths_cross(a, b, low, high) for a, b in combinations(paths, 2))


def equations(stone: Sequence[int]) -> list[list[int]]:
    """Return the three components of (P - p) x (V - v) = 0, leaving out P x V.

    Each row has the factors of the three coordinates of P, those of V, and the right-hand side.
    """
    x, y, z, dx, dy, dz = stone
    return [
        [0, dz, -dy, 0, -z, y, y * dz - z * dy],
        [-dz, 0, dx, z, 0, -x, z * dx - x * dz],
        [dy, -dx, 0, -y, x, 0, x * dy - y * dx],
    ]


def differences(hail: Hail) -> Iterator[list[Fraction]]:
    """Yield each hailstone's equations minus the first one's, in which P x V has cancelled."""
    for stone in hail[1:]:
        for row, first in zip(equations(stone), equations(hail[0])):
            yield [Fraction(a - b) for a, b in zip(row, first)]


def solve(rows: Iterable[list[Fraction]], unknowns: int) -> list[Fraction]:
    """Solve linear equations by Gauss-Jordan elimination, reading only as many as are needed."""

    def cancel(row: list[Fraction], pivot_row: list[Fraction], column: int) -> list[Fraction]:
        """Subtract the multiple of the pivot row that leaves 0 in this column."""
        return [a - row[column] * b for a, b in zip(row, pivot_row)]

    pivots: dict[int, list[Fraction]] = {}  # by column, the one row that has a 1 there and not a 0
    for row in rows:
        for column, pivot_row in pivots.items():
            row = cancel(row, pivot_row, column)
        lead = next((column for column in range(unknowns) if row[column]), None)
        if lead is None:  # this equation says nothing new
            continue
        row = [value / row[lead] for value in row]
        pivots = {column: cancel(old, row, lead) for column, old in pivots.items()}
        pivots[lead] = row
        if len(pivots) == unknowns:
            return [pivots[column][-1] for column in range(unknowns)]
    raise InputError("these hailstones do not fix a single throw")


def hits(rock: list[int], stone: list[int]) -> bool:
    """Return whether the hailstone, as seen from the rock, heads straight for it."""
    x, y, z, dx, dy, dz = (a - b for a, b in zip(stone, rock))
    aligned = y * dz == z * dy and z * dx == x * dz and x * dy == y * dx
    approaches = x * dx + y * dy + z * dz < 0 or x == y == z == 0
    return aligned and approaches


@hookimpl
def part2(data: Hail) -> int:
    solution = solve(differences(data), 6)
    rock = [int(value) for value in solution]
    for number, stone in enumerate(data, 1):
        if rock != solution or not hits(rock, stone):
            raise InputError(f"line {number}: no throw in integers hits this and all the others")
    return sum(rock[:3])
