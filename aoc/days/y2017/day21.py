"""Fractal Art.

Technique: counting by kind, hash table.

An image is cut into squares of 2x2 or 3x3, and rules replace each with a larger one. A rule also
matches when turned or flipped, so we store it under all eight orientations and can then look any
square up directly.

The plain method builds the whole image, which has almost five million pixels after 18 iterations.
But a 3x3 square grows to 4x4, 6x6 and 9x9, and is then cut into nine 3x3 squares that go through
the same stages without ever affecting each other. Their places do not matter for counting pixels.
So we keep only a count of each kind of square, and no square is ever wider than 9.
"""

from collections import Counter

from aoc import InputError, hookimpl
from aoc.common import Grid, records

Square = tuple[str, ...]  # its rows
Rules = dict[Square, Square]

START = ".#.", "..#", "###"
MAX_ITERATIONS = 1000


@hookimpl
def parse(text: str) -> Rules:
    rules: Rules = {}
    for number, patterns in enumerate(records("([.#/]+) => ([.#/]+)", text), 1):
        before, after = (tuple(pattern.split("/")) for pattern in patterns)
        if (side(before), side(after)) not in [(2, 3), (3, 4)]:
            raise InputError(f"line {number}: a rule turns 2x2 into 3x3, or 3x3 into 4x4")
        for pattern in Grid("\n".join(before)).orientations():
            if rules.setdefault(tuple(pattern.rows()), after) != after:
                raise InputError(f"line {number}: an earlier rule matches the same pattern")
    return rules


def side(rows: Square) -> int | None:
    """Return the width of the rows, or None if they make no square."""
    return len(rows) if all(len(row) == len(rows) for row in rows) else None


def split(square: Square, size: int) -> list[list[Square]]:
    """Return the pieces of that size, as a list for each band from top to bottom."""
    starts = range(0, len(square), size)
    return [
        [tuple(row[left : left + size] for row in square[top : top + size]) for left in starts]
        for top in starts
    ]


def enhance(square: Square, rules: Rules) -> list[Square]:
    """Return what a square becomes: one larger square, or nine of 3x3."""
    rows: list[str] = []
    for band in split(square, 3 if len(square) % 2 else 2):
        for piece in band:
            if piece not in rules:
                raise InputError(f"no rule matches {'/'.join(piece)}; are `iterations` too many?")
        replacements = [rules[piece] for piece in band]
        rows += ["".join(parts) for parts in zip(*replacements)]
    larger = tuple(rows)
    if len(larger) == 9:
        return [piece for band in split(larger, 3) for piece in band]
    return [larger]


def pixels_on(rules: Rules, iterations: int) -> int:
    """Return the number of pixels that are on after that many iterations."""
    if not 0 <= iterations <= MAX_ITERATIONS:
        raise InputError(f"the parameter iterations can be 0 to {MAX_ITERATIONS}")
    image = Counter[Square]([START])
    for _ in range(iterations):
        before, image = image, Counter()
        for square, copies in before.items():
            for piece in enhance(square, rules):
                image[piece] += copies
    return sum("".join(square).count("#") * copies for square, copies in image.items())


@hookimpl
def part1(data: Rules, iterations: int = 5) -> int:
    return pixels_on(data, iterations)


@hookimpl
def part2(data: Rules, iterations: int = 18) -> int:
    return pixels_on(data, iterations)
