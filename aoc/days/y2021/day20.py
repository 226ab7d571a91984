"""Trench Map.

Technique: cellular automaton, bit manipulation.

In each step, every pixel of an infinite image is replaced by looking up the nine pixels around it
in a table of 512 entries, called the algorithm. In real inputs nine dark pixels give a lit one and
nine lit pixels a dark one, so the infinite background blinks.

The plain way handles one pixel at a time, and tracks the background's colour separately. Here the
whole image is one integer with a bit for each pixel. Nine shifted copies of it line up each pixel
with its nine inputs. The first input chooses between the two halves of the table, the second
between the halves of that half, and so on. Choosing takes only bitwise operations, so it is done
for all pixels at once.

The image wraps around at its edges, and we leave enough empty room that the picture never grows
into itself. That room stands for the background, and blinks just as it does.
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
    """Return the image after one step. It has `size` pixels, in rows of `width`."""
    all_pixels = (1 << size) - 1
    doubled = (image << size) | image  # two copies in a row, so that a shift wraps around
    offsets = [(dy * width + dx) % size for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    inputs = [(doubled >> offset) & all_pixels for offset in offsets]

    @cache
    def look_up(table: str, i: int) -> int:
        """Return the pixels that this part of the table lights, going by inputs i and later."""
        if len(table) == 1:
            return all_pixels if table == "#" else 0
        half = len(table) // 2
        if_dark, if_lit = look_up(table[:half], i + 1), look_up(table[half:], i + 1)
        # This takes if_lit where the input is lit, and if_dark elsewhere.
        return if_dark ^ (inputs[i] & (if_dark ^ if_lit))

    return look_up(algorithm, 0)


def lit_after(algorithm: str, grid: Grid, steps: int) -> int:
    """Return how many pixels are lit after that many steps."""
    if not 1 <= steps <= MAX_STEPS:
        raise InputError(f"steps is {steps}; it must be from 1 to {MAX_STEPS}")
    if algorithm[0] == "#" and (algorithm[-1] == "#" or steps % 2):
        raise InputError("the infinite background ends up lit, so the pixels cannot be counted")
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
