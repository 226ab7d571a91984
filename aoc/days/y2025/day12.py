"""Christmas Tree Farm.

Technique: counting, backtracking, bitmask.

We ask which regions can hold their presents, each of which fits in a 3x3 square. Packing shapes is
very hard in general, but real inputs never need it. Each of their regions either has fewer cells
than its presents, or has room to give every present a 3x3 square of its own.

The puzzle's example is not so kind, so any region in between is really packed, by backtracking. The
first free cell is either covered by some present, or left empty if there are cells to spare. The
free cells are the bits of an integer. Rows run along the region's short side, which makes many
tries end up with the same free cells, and those are followed only once.
"""

from collections.abc import Iterator
from itertools import count

from aoc import InputError, hookimpl
from aoc.common import Grid, ints, lines, sections

Region = tuple[int, int, tuple[int, ...]]  # its sides, and how many presents of each shape
Farm = tuple[list[Grid], list[Region]]

SIDE = 3
MAX_TRIES = 500_000  # for all regions together
MAX_CELLS = 3000  # in a region that must be packed


@hookimpl
def parse(text: str) -> Farm:
    *drawings, (listing, first) = sections(text)
    shapes = []
    for index, (drawing, start) in enumerate(drawings):
        label, _, picture = drawing.partition("\n")
        rows = lines(r"[.#]{3}", picture, start + 1)
        if label.strip() != f"{index}:" or len(rows) != SIDE or "#" not in picture:
            raise InputError(f"line {start}: this should be '{index}:', and a shape in three rows")
        shapes.append(Grid("\n".join(rows)))
    if not shapes:
        raise InputError("this day needs shapes, an empty line, and regions")
    regions = map(ints, lines(rf"\d+x\d+:(?: \d+){{{len(shapes)}}}", listing, first))
    return shapes, [(width, height, tuple(counts)) for width, height, *counts in regions]


def masks(shape: Grid, stride: int) -> set[int]:
    """Return the shape's cells as bits, in each orientation, with its first cell as the lowest."""
    found = set()
    for grid in shape.orientations():
        cells = [row * stride + col for row, col in map(grid.row_col, grid.find_all("#"))]
        found.add(sum(1 << (cell - cells[0]) for cell in cells))
    return found


def can_pack(shapes: list[Grid], region: Region, tries: Iterator[int]) -> bool:
    """Return whether the region can hold its presents."""
    width, height, counts = region
    needed = sum(number * shape.count("#") for number, shape in zip(counts, shapes))
    if needed > width * height:
        return False
    if sum(counts) <= (width // SIDE) * (height // SIDE):
        return True
    return search(shapes, region, width * height - needed, tries)


def search(shapes: list[Grid], region: Region, spare: int, tries: Iterator[int]) -> bool:
    """Return whether there is a packing, given that `spare` cells may stay empty."""
    width, height, counts = region
    too_hard = InputError(f"the region {width}x{height} is too hard to pack by search")
    if width * height > MAX_CELLS:
        raise too_hard
    short, long = sorted((width, height))
    stride = short + SIDE - 1  # so that no present reaches round into the next row
    pieces = [masks(shape, stride) for shape in shapes]
    whole_row = (1 << short) - 1
    whole_region = sum(whole_row << (row * stride) for row in range(long))
    stack, seen = [(whole_region, counts, spare)], set()
    while stack:
        free, counts, spare = state = stack.pop()
        if not any(counts):
            return True
        if state in seen:
            continue
        seen.add(state)
        if next(tries) > MAX_TRIES:
            raise too_hard
        while free % 2 == 0:  # make the first free cell the lowest bit
            free >>= 1
        if spare:  # leave it empty
            stack.append((free - 1, counts, spare - 1))
        for i, left in enumerate(counts):
            if left:  # or cover it with a present of this shape
                rest = (*counts[:i], left - 1, *counts[i + 1 :])
                stack += [(free - mask, rest, spare) for mask in pieces[i] if free & mask == mask]
    return False


@hookimpl
def part1(data: Farm) -> int:
    shapes, regions = data
    tries = count()
    return sum(can_pack(shapes, region, tries) for region in regions)
