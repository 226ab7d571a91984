"""Movie Theater: squeeze the floor to the corners' rows and columns, and the gaps between them.

A row of that floor is a set of bits. Going down, each level edge swaps inside and outside below it.
A gap between neighbouring coordinates holds no tile, so a rectangle may cross it even where it is
outside the loop. From each corner, the rows below are intersected for as long as its column lasts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, product

from aoc import InputError, hookimpl
from aoc.common import bounds, int_records

Tile = tuple[int, ...]

MAX_CORNERS = 2000


@hookimpl
def parse(text: str) -> list[Tile]:
    corners = int_records(r"(\d+),(\d+)", text)
    if len(corners) > MAX_CORNERS:
        raise InputError(f"there are {len(corners)} corners; the limit is {MAX_CORNERS}")
    places, loop = squeeze(corners), set[Tile]()
    for number, (p, q) in enumerate(pairwise(places + places[:1]), 1):
        if (p[0] == q[0]) == (p[1] == q[1]):
            raise InputError(f"line {number}: the edge to the next corner is not level or upright")
        edge = set(product(*bounds([p, q]))) - {p}
        if not loop.isdisjoint(edge):
            raise InputError(f"line {number}: the edge to the next corner runs into the loop")
        loop |= edge
    return corners


def ranks(values: Iterable[int]) -> dict[int, int]:
    """An even number for each coordinate, which leaves the odd ones for the gaps."""
    return {value: 2 * rank for rank, value in enumerate(sorted(set(values)))}


def squeeze(corners: list[Tile]) -> list[Tile]:
    columns, rows = map(ranks, zip(*corners))
    return [(columns[x], rows[y]) for x, y in corners]


def span(a: int, b: int) -> int:
    """The bits from one column to the other."""
    return (2 << max(a, b)) - (1 << min(a, b))


def allowed_rows(corners: list[Tile]) -> list[int]:
    """For each squeezed row, the columns that have no tile outside the loop."""
    columns, rows = map(ranks, zip(*corners))
    gaps = sum(2 << column for column in columns.values())
    empty_gaps = sum(2 << column for x, column in columns.items() if x + 1 in columns)
    edges: dict[int, int] = defaultdict(int)
    for (x1, y1), (x2, _) in pairwise(corners + corners[:1]):
        edges[y1] ^= span(columns[x1], columns[x2]) & gaps
    allowed: list[int] = []
    inside = above = 0
    for y in rows:
        inside ^= edges[y]
        below = inside << 1 | inside | inside >> 1 | empty_gaps
        allowed += above | below, -1 if y + 1 in rows else below
        above = below
    return allowed


def pairs_within(corners: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    allowed, places = allowed_rows(corners), squeeze(corners)
    by_row = defaultdict(list)
    for corner, (column, row) in zip(corners, places):
        by_row[row].append((corner, column))
    for corner, (column, top) in zip(corners, places):
        clear = -1
        for row in range(top, len(allowed)):
            clear &= allowed[row]
            if not clear >> column & 1:
                break
            for opposite, far_column in by_row[row]:
                if not span(column, far_column) & ~clear:
                    yield corner, opposite


def largest(pairs: Iterable[tuple[Tile, Tile]]) -> int:
    return max((abs(x1 - x2) + 1) * (abs(y1 - y2) + 1) for (x1, y1), (x2, y2) in pairs)


@hookimpl
def part1(data: list[Tile]) -> int:
    return largest(combinations(data, 2))


@hookimpl
def part2(data: list[Tile]) -> int:
    return largest(pairs_within(data))
