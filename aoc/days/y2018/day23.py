"""Experimental Emergency Teleportation: seen along the four diagonals, a bot's range is a box.

The coordinates x+y-z, x-y+z, y+z-x and -x-y-z have one parity and add up to 0, and the Manhattan
distance is the largest difference in any of them. The bots' faces cut each axis into slabs. Always
halve the box of slabs that touches the most bots, until each bot that touches it covers it. The
boxes that get there first, and hold a real point, are exactly the best places.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate
from operator import or_

from aoc import InputError, hookimpl
from aoc.common import int_records, manhattan, overlap

Bots = list[tuple[int, ...]]  # x, y, z and the radius
Slabs = tuple[tuple[int, int], ...]  # on each axis, the first and the last

FAR = 10**13  # no range reaches as far
MAX_BOXES = 200_000


@hookimpl
def parse(text: str) -> Bots:
    return int_records(r"pos=<(-?\d{1,12}),(-?\d{1,12}),(-?\d{1,12})>, r=(\d{1,12})", text)


def diagonal_box(x: int, y: int, z: int, radius: int) -> list[range]:
    centre = x + y - z, x - y + z, y + z - x, -x - y - z
    return [range(middle - radius, middle + radius + 1) for middle in centre]


def holds_a_point(box: Sequence[range]) -> bool:
    for parity in 0, 1:
        sides = [side[(side.start + parity) % 2 :: 2] for side in box]
        if all(sides) and sum(side[0] for side in sides) <= 0 <= sum(side[-1] for side in sides):
            return True
    return False


def distance_to(box: Sequence[range]) -> int:
    def is_within(radius: int) -> bool:
        return holds_a_point(list(map(overlap, box, diagonal_box(0, 0, 0, radius))))

    return bisect_left(range(FAR), True, key=is_within)


class Axis:
    """The slabs on one axis. For each, the bots that begin by it and that last to it, as bits."""

    def __init__(self, sides: Sequence[range]) -> None:
        self.cuts = sorted({cut for side in sides for cut in (side.start, side.stop)})
        first, last = [0] * len(self.cuts), [0] * len(self.cuts)
        for bot, side in enumerate(sides):
            first[bisect_left(self.cuts, side.start)] |= 1 << bot
            last[bisect_left(self.cuts, side.stop) - 1] |= 1 << bot
        self.begun = list(accumulate(first, or_))
        self.lasting = list(accumulate(last[::-1], or_))[::-1]


def best_boxes(bots: Bots) -> Iterator[list[range]]:
    axes = [Axis(sides) for sides in zip(*(diagonal_box(*bot) for bot in bots))]
    heap: list[tuple[int, Slabs, list[range], int]] = []

    def consider(slabs: Slabs) -> None:
        box = [range(axis.cuts[i], axis.cuts[j + 1]) for axis, (i, j) in zip(axes, slabs)]
        if holds_a_point(box):
            touching = -1
            for axis, (i, j) in zip(axes, slabs):
                touching &= axis.begun[j] & axis.lasting[i]
            heappush(heap, (-touching.bit_count(), slabs, box, touching))

    consider(tuple((0, len(axis.cuts) - 2) for axis in axes))
    most = 0
    for _ in range(MAX_BOXES):
        if not heap or -heap[0][0] < most:
            return
        _, slabs, box, touching = heappop(heap)
        faces = [
            (touching & ~(axis.begun[i] & axis.lasting[j])).bit_count()
            for axis, (i, j) in zip(axes, slabs)
        ]
        if any(faces):
            k = faces.index(max(faces))
            i, j = slabs[k]
            for half in (i, (i + j) // 2), ((i + j) // 2 + 1, j):
                consider((*slabs[:k], half, *slabs[k + 1 :]))
        else:
            most = touching.bit_count()
            yield box
    raise InputError(f"the best place is not found in {MAX_BOXES:,} boxes; too many come close")


@hookimpl
def part1(data: Bots) -> int:
    radius = max(bot[3] for bot in data)
    strongest, *equals = {bot[:3] for bot in data if bot[3] == radius}
    if equals:
        raise InputError(f"no bot is the strongest: several have the radius {radius}")
    return sum(manhattan(bot[:3], strongest) <= radius for bot in data)


@hookimpl
def part2(data: Bots) -> int:
    return min(map(distance_to, best_boxes(data)))
