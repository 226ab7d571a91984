"""Fractal Art: three iterations turn a 3x3 square into nine, which never affect each other again.

So the image is kept as a count of each kind of square, and no square is ever wider than 9.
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
    for number, sides in enumerate(records("([.#/]+) => ([.#/]+)", text), 1):
        before, after = (tuple(side.split("/")) for side in sides)
        if [len(row) for row in before + after] not in ([2] * 2 + [3] * 3, [3] * 3 + [4] * 4):
            raise InputError(f"line {number}: a rule turns 2x2 into 3x3, or 3x3 into 4x4")
        for pattern in Grid("\n".join(before)).orientations():
            if rules.setdefault(tuple(pattern.rows()), after) != after:
                raise InputError(f"line {number}: an earlier rule matches the same pattern")
    return rules


def split(square: Square, size: int) -> list[list[Square]]:
    starts = range(0, len(square), size)
    return [
        [tuple(row[left : left + size] for row in square[top : top + size]) for left in starts]
        for top in starts
    ]


def enhance(square: Square, rules: Rules) -> list[Square]:
    """What a square becomes: a larger one, or nine of 3x3."""
    rows: list[str] = []
    for band in split(square, 3 if len(square) % 2 else 2):
        for piece in band:
            if piece not in rules:
                raise InputError(f"no rule matches {'/'.join(piece)}; are `iterations` too many?")
        rows += map("".join, zip(*(rules[piece] for piece in band)))
    larger = tuple(rows)
    return [piece for band in split(larger, 3) for piece in band] if len(rows) == 9 else [larger]


def pixels_on(rules: Rules, iterations: int) -> int:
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
