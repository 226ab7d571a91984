"""Treetop Tree House: walk each row and column both ways, and look back from every tree.

A stack holds the trees that nothing taller has hidden yet, so no tree is looked at twice.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.common import Grid


@hookimpl
def parse(text: str) -> Grid:
    return Grid(text, tiles="0123456789")


def views(grid: Grid) -> Iterator[tuple[int, int, bool]]:
    """For each tree and direction: the tree, how many it sees, and whether it sees out."""
    rows = [range(grid.at(r, 0), grid.at(r, grid.width)) for r in range(grid.height)]
    columns = [range(p, grid.bottom_right + 1, grid.south) for p in rows[0]]
    for line in rows + columns:
        for trees in line, line[::-1]:
            unhidden: list[int] = []
            for i, p in enumerate(trees):
                while unhidden and grid[trees[unhidden[-1]]] < grid[p]:
                    unhidden.pop()
                yield (p, i - unhidden[-1], False) if unhidden else (p, i, True)
                unhidden.append(i)


@hookimpl
def part1(data: Grid) -> int:
    return len({p for p, _, sees_out in views(data) if sees_out})


@hookimpl
def part2(data: Grid) -> int:
    scores = dict.fromkeys(data.positions(), 1)
    for p, seen, _ in views(data):
        scores[p] *= seen
    return max(scores.values())
