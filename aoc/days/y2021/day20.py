"""Trench Map: enhance every pixel at once, with the image as the bits of one integer.

Nine shifted copies of the image put each pixel's square in its place. The first copy chooses
between the halves of the algorithm, the second between the halves of those, and so on. The image
wraps around, with enough room that its edges never meet; that room is the endless background, and
blinks as it does.
"""

from functools import cache

from aoc import InputError, hookimpl
from aoc.common import Grid, lines, sections

Scan = tuple[str, Grid]  # the algorithm, and the image

MAX_STEPS = 500


@hookimpl
def parse(text: str) -> Scan:
    top, (image, _) = sections(text, 2)
    algorithm = "".join(lines("[#.]+", *top))  # the puzzle's example wraps it
    if len(algorithm) != 512:
        raise InputError(f"the algorithm has {len(algorithm)} characters; it needs 512")
    return algorithm, Grid(image, tiles="#.")


def enhance(algorithm: str, image: int, width: int, size: int) -> int:
    everywhere = (1 << size) - 1
    twice = image << size | image  # so that a shift wraps around
    shifts = [(dy * width + dx) % size for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    square = [twice >> shift & everywhere for shift in shifts]

    @cache
    def lit(choices: str, i: int) -> int:
        if len(choices) == 1:
            return everywhere if choices == "#" else 0
        half = len(choices) // 2
        if_dark, if_lit = lit(choices[:half], i + 1), lit(choices[half:], i + 1)
        return if_dark ^ (square[i] & (if_dark ^ if_lit))

    return lit(algorithm, 0)


def lit_after(algorithm: str, grid: Grid, steps: int) -> int:
    if not 1 <= steps <= MAX_STEPS:
        raise InputError(f"steps is {steps}; it must be from 1 to {MAX_STEPS}")
    if algorithm[0] == "#" and (algorithm[-1] == "#" or steps % 2):
        raise InputError("the endless background ends up lit, so the pixels cannot be counted")
    width, height = grid.width + 2 * steps, grid.height + 2 * steps
    pixels = "".join(row.ljust(width, ".") for row in grid.rows())
    image = int(pixels[::-1].replace("#", "1").replace(".", "0"), 2)
    for _ in range(steps):
        image = enhance(algorithm, image, width, width * height)
    return image.bit_count()


@hookimpl
def part1(data: Scan, steps: int = 2) -> int:
    return lit_after(*data, steps)


@hookimpl
def part2(data: Scan, steps: int = 50) -> int:
    return lit_after(*data, steps)
