"""Sand Slabs: drop the bricks lowest first, noting for each the nearest brick that it cannot lack.

That brick is its dominator: the one on every path of support down to the ground. Dominators form a
tree, in which a brick falls exactly when one of its ancestors is removed. So a leaf is safe to
remove, and the falls add up to the sum of the bricks' depths.
"""

from functools import reduce
from itertools import product

from aoc import InputError, hookimpl
from aoc.common import bounds, int_records

Brick = list[range]  # along x, y and z

GROUND = 0
MAX_LENGTH = 1000
CORNER = r"(\d{1,9}),(\d{1,9}),(\d{1,9})"


@hookimpl
def parse(text: str) -> list[Brick]:
    bricks = [bounds([ends[:3], ends[3:]]) for ends in int_records(f"{CORNER}~{CORNER}", text)]
    filled: set[tuple[int, ...]] = set()
    for number, brick in enumerate(bricks, 1):
        _, width, length = sorted(map(len, brick))
        if width > 1 or length > MAX_LENGTH:
            raise InputError(f"line {number}: a brick is one line of at most {MAX_LENGTH} cubes")
        cubes = set(product(*brick))
        if 0 in brick[2] or cubes & filled:
            raise InputError(f"line {number}: this brick is in the ground, or in another brick")
        filled |= cubes
    return bricks


def dominators(bricks: list[Brick]) -> list[int]:
    """Bricks are numbered as they land, after the ground."""
    dominator = [GROUND]
    tops: dict[tuple[int, int], tuple[int, int]] = {}  # over each square: the height, and whose

    def common_ancestor(a: int, b: int) -> int:
        while a != b:
            a, b = dominator[max(a, b)], min(a, b)
        return a

    for xs, ys, zs in sorted(bricks, key=lambda brick: brick[2].start):
        squares = list(product(xs, ys))
        below = {tops.get(square, (0, GROUND)) for square in squares}
        rest = max(below)[0]
        tops |= dict.fromkeys(squares, (rest + len(zs), len(dominator)))
        dominator.append(reduce(common_ancestor, [brick for z, brick in below if z == rest]))
    return dominator


@hookimpl
def part1(data: list[Brick]) -> int:
    return len(data) - len(set(dominators(data)) - {GROUND})


@hookimpl
def part2(data: list[Brick]) -> int:
    ancestors = [-1]  # the ground does not count
    for dominator in dominators(data)[1:]:
        ancestors.append(ancestors[dominator] + 1)
    return sum(ancestors[1:])
