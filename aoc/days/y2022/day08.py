"""Treetop Tree House.

Technique: grid traversal, stack.

From each tree we look in four directions, up to the first tree that is at least as tall. Part 1
counts the trees with a clear view to some edge, and part 2 multiplies the four viewing distances.

The plain way walks outward from every tree. Instead we go along each row and column once in each
direction, looking backward. A stack holds the earlier trees that could still block a view. Each new
tree removes the shorter ones from it, since it hides them from all later trees, and whatever is
then on top is the tree that blocks its own view. This is known as a monotonic stack.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="0123456789")


def views(grid: Grid) -> Iterator[tuple[int, int, bool]]:
    """Yield (position, viewing distance, whether it sees the edge) for each tree and direction."""
    heights = grid.digits()
    rows = [[grid.at(row, col) for col in range(grid.width)] for row in range(grid.height)]
    for line in [*rows, *zip(*rows)]:
        for trees in line, line[::-1]:
            blockers: list[int] = []  # indexes into `trees`
            for i, p in enumerate(trees):
                while blockers and heights[trees[blockers[-1]]] < heights[p]:
                    blockers.pop()
                if blockers:
                    yield p, i - blockers[-1], False
                else:
                    yield p, i, True
                blockers.append(i)


@hookimpl
def part1(data: Grid) -> int:
    return len({p for p, _, sees_edge in views(data) if sees_edge})


@hookimpl
def part2(data: Grid) -> int:
    scores = dict.fromkeys(data.positions(), 1)
    for p, seen, _ in views(data):
        scores[p] *= seen
    return max(scores.values())
