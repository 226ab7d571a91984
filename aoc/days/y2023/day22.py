"""Sand Slabs: drop the bricks lowest first, noting for each the nearest brick that it cannot lack.

That brick is its dominator: the one on every path of support down to the ground. Dominators form a
tree, in which a brick falls exactly when one of its ancestors is removed. So a leaf is safe to
remove, and the falls add up to the sum of the bricks' depths.
"""

from functools import reduce
from itertools import product

from aoc import hookimpl
from aoc.common import records

GROUND = 0


@hookimpl
def parse(text: str) -> list[int]:
    """Each brick's dominator. Bricks are numbered as they land, after the ground."""
    corners = [[*map(int, line)] for line in records(r"(\d+),(\d+),(\d+)~(\d+),(\d+),(\d+)", text)]
    bricks = [[sorted(brick[axis::3]) for axis in (2, 0, 1)] for brick in corners]
    dominator = [GROUND]
    tops: dict[tuple[int, int], tuple[int, int]] = {}  # over each square: the height, and whose

    def common_ancestor(a: int, b: int) -> int:
        while a != b:
            a, b = dominator[max(a, b)], min(a, b)
        return a

    for (z0, z1), (x0, x1), (y0, y1) in sorted(bricks):
        squares = list(product(range(x0, x1 + 1), range(y0, y1 + 1)))
        below = {tops.get(square, (0, GROUND)) for square in squares}
        rest = max(below)[0]
        tops |= dict.fromkeys(squares, (rest + 1 + z1 - z0, len(dominator)))
        dominator.append(reduce(common_ancestor, [brick for z, brick in below if z == rest]))
    return dominator


@hookimpl
def part1(data: list[int]) -> int:
    return len(data) - len(set(data))


@hookimpl
def part2(data: list[int]) -> int:
    ancestors = [-1]  # the ground does not count
    for dominator in data[1:]:
        ancestors.append(ancestors[dominator] + 1)
    return sum(ancestors[1:])
