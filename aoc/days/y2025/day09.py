"""Movie Theater.

Technique: coordinate compression, sweep line, computational geometry.

The red tiles are the corners of a loop, and we want the largest rectangle with two of them as
opposite corners. Part 1 tries every pair. In part 2 the rectangle must lie on or inside the loop,
and the floor has billions of tiles, too many to colour in.

A row of the floor is easy to describe, though. A level line between two rows crosses some of the
loop's upright edges, and is inside from the first to the second, from the third to the fourth, and
so on. A tile is allowed if the line just above it or just below it is inside, which takes in the
loop's own tiles. The picture only changes at a row with a corner, so we need just those rows, and
the row after each to stand for all that follow until the next.

From each corner we then go down through those rows with a window: the stretch of columns around the
corner that has been allowed in every row so far. Any corner that we meet inside the window makes an
allowed rectangle. The window only narrows, and we stop when the corner's own column leaves the
loop.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise, product
from operator import attrgetter

from aoc import InputError, hookimpl
from aoc.common import bounds, int_records, merge_ranges, overlap

Tile = tuple[int, ...]  # x and y
Wall = tuple[int, int, int]  # an upright edge: its x, and the y of its top and of its bottom

MAX_CORNERS = 2000


@hookimpl
def parse(text: str) -> list[Tile]:
    corners = int_records(r"(\d+),(\d+)", text)
    if len(corners) > MAX_CORNERS:
        raise InputError(f"there are {len(corners)} corners; the limit is {MAX_CORNERS}")
    check_loop(corners)
    return corners


def edges(corners: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """Yield each corner with the next one, and the last with the first."""
    return pairwise(corners + corners[:1])


def check_loop(corners: list[Tile]) -> None:
    """Refuse a slanted edge, and a loop that meets itself.

    Replacing each coordinate by its rank keeps the shape, and makes it small enough to draw.
    """
    x_rank = {x: rank for rank, x in enumerate(sorted({x for x, _ in corners}))}
    y_rank = {y: rank for rank, y in enumerate(sorted({y for _, y in corners}))}
    drawn: set[Tile] = set()
    for number, (p, q) in enumerate(edges([(x_rank[x], y_rank[y]) for x, y in corners]), 1):
        if (p[0] == q[0]) == (p[1] == q[1]):
            raise InputError(f"line {number}: the edge to the next corner is not level or upright")
        edge = set(product(*bounds([p, q]))) - {p}
        if not drawn.isdisjoint(edge):
            raise InputError(f"line {number}: the edge to the next corner runs into the loop")
        drawn |= edge


def inside_below(walls: list[Wall], y: int) -> list[range]:
    """Return the xs that are inside the loop, or on it, halfway between row y and the next."""
    crossed = sorted(x for x, top, bottom in walls if top <= y < bottom)
    return [range(left, right + 1) for left, right in zip(crossed[::2], crossed[1::2])]


def allowed_spans(corners: list[Tile]) -> dict[int, list[range]]:
    """Return the xs of the red and green tiles in each row that matters, from the top down."""
    walls = [(p[0], min(p[1], q[1]), max(p[1], q[1])) for p, q in edges(corners) if p[0] == q[0]]
    rows = sorted({y + step for _, y in corners for step in (0, 1)})
    spans: dict[int, list[range]] = {}
    above: list[range] = []
    for y in rows:
        below = inside_below(walls, y)
        spans[y] = merge_ranges(above + below)
        above = below
    return spans


def span_around(x: int, spans: list[range]) -> range | None:
    """Return the span that holds x, if any."""
    started = bisect_right(spans, x, key=attrgetter("start"))
    return spans[started - 1] if started and x in spans[started - 1] else None


def allowed_pairs(corners: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """Yield the pairs of corners whose rectangle has only red and green tiles."""
    rows = list(allowed_spans(corners).items())
    row_index = {y: index for index, (y, _) in enumerate(rows)}
    corner_xs = defaultdict(list)
    for x, y in corners:
        corner_xs[y].append(x)
    everything = range(max(x for x, _ in corners) + 1)
    for x, top in corners:
        window = everything  # the xs around x that were allowed in every row so far
        for y, spans in rows[row_index[top] :]:
            span = span_around(x, spans)
            if span is None:
                break
            window = overlap(window, span)
            for other_x in corner_xs[y]:
                if other_x in window:
                    yield (x, top), (other_x, y)


def largest(pairs: Iterable[tuple[Tile, Tile]]) -> int:
    """Return the most tiles in a rectangle with one of these pairs as opposite corners."""
    return max((abs(x1 - x2) + 1) * (abs(y1 - y2) + 1) for (x1, y1), (x2, y2) in pairs)


@hookimpl
def part1(data: list[Tile]) -> int:
    return largest(combinations(data, 2))


@hookimpl
def part2(data: list[Tile]) -> int:
    return largest(allowed_pairs(data))
