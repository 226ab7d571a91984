"""Sand Slabs.

Technique: sorting, simulation, dominator tree.

Bricks fall into a pile, and we ask how many others would fall if one were taken out. Dropping them
lowest first, with a map of the pile's height over each square, tells us which bricks each one rests
on.

The plain method then removes each brick in turn and follows the chain reaction. We turn the
question round: which removals make a given brick fall? Exactly those of the bricks that lie on
every chain of support from it down to the ground. The nearest of them is called its dominator, the
next is the dominator's dominator, and so on, so the dominators form a tree with the ground as its
root. A brick's dominator is the nearest common ancestor, in that tree, of the bricks that it rests
on, and we can find it as the brick lands.

A brick is safe to remove if it is nobody's dominator. For part 2, each brick falls once for each of
its ancestors, so we add up the numbers of ancestors.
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
    check_bricks(bricks)
    return bricks


def check_bricks(bricks: list[Brick]) -> None:
    """Refuse bricks that are not straight lines, or that overlap each other or the ground."""
    filled: set[tuple[int, ...]] = set()
    for number, brick in enumerate(bricks, 1):
        _, width, length = sorted(map(len, brick))
        if width > 1 or length > MAX_LENGTH:
            raise InputError(f"line {number}: a brick is one line of at most {MAX_LENGTH} cubes")
        cubes = set(product(*brick))
        if 0 in brick[2] or cubes & filled:
            raise InputError(f"line {number}: this brick is in the ground, or in another brick")
        filled |= cubes


def dominators(bricks: list[Brick]) -> list[int]:
    """Drop the bricks, and return each one's dominator. They are numbered from 1 as they land."""
    dominator = [GROUND]
    tops: dict[tuple[int, int], tuple[int, int]] = {}  # over each square: the height, and whose

    def common_ancestor(a: int, b: int) -> int:
        """Climb from whichever brick landed later, since it cannot be the other's ancestor."""
        while a != b:
            a, b = dominator[max(a, b)], min(a, b)
        return a

    for number, (xs, ys, zs) in enumerate(sorted(bricks, key=lambda brick: brick[2].start), 1):
        squares = list(product(xs, ys))
        below = {tops.get(square, (0, GROUND)) for square in squares}
        resting_height = max(height for height, _ in below)
        supports = [brick for height, brick in below if height == resting_height]
        dominator.append(reduce(common_ancestor, supports))
        for square in squares:
            tops[square] = resting_height + len(zs), number
    return dominator


@hookimpl
def part1(data: list[Brick]) -> int:
    needed = set(dominators(data)) - {GROUND}
    return len(data) - len(needed)


@hookimpl
def part2(data: list[Brick]) -> int:
    ancestors = [-1]  # for the ground, so that a brick that lies on it has none
    for dominator in dominators(data)[1:]:
        ancestors.append(ancestors[dominator] + 1)
    return sum(ancestors[1:])
