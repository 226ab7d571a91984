"""Experimental Emergency Teleportation.

Technique: branch and bound, Manhattan distance, coordinate compression.

Each nanobot reaches all the points within some Manhattan distance. Part 1 only measures distances.
Part 2 wants the point that the most bots reach, and if several tie, the one nearest to the origin.
There are far too many points to try.

The plain method is a search over cubes. No point of a cube is reached by more bots than touch the
cube, so we keep cubes in a heap, always split the one that the most bots touch, and stop at a
single point. Its weakness is that a bot's range has slanted faces. No cube lines up with them, so
very many cubes may have to be split along such a face.

We make the same search in coordinates in which the faces are straight. Describe a point by its four
diagonals: x+y-z, x-y+z, y+z-x and -x-y-z. The Manhattan distance between two points is then the
largest difference in any one diagonal, so a bot's range is simply a box, with an interval on each
of four axes. The price is that not all four numbers are a point: they must add up to 0, and be all
even or all odd.

Only the ends of the bots' intervals matter. They cut each axis into slabs, and a box of the search
is a run of slabs on each axis. We take the box that the most bots touch, and halve it. When every
bot that touches a box also covers it, all its points are reached by that many bots, and no other
box can do better. We collect all the boxes that tie, and for each a binary search finds the
smallest range around the origin that shares a point with it.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate
from operator import or_

from aoc import InputError, hookimpl
from aoc.common import int_records, manhattan, overlap

Bots = list[tuple[int, ...]]  # x, y, z and the radius
Box = list[range]  # an interval for each of the four diagonals
Run = tuple[int, int]  # the first and the last of some neighbouring slabs on one axis

FAR = 10**13  # No range reaches this far.
MAX_BOXES = 200_000


@hookimpl
def parse(text: str) -> Bots:
    return int_records(r"pos=<(-?\d{1,12}),(-?\d{1,12}),(-?\d{1,12})>, r=(\d{1,12})", text)


def diagonal_box(x: int, y: int, z: int, radius: int) -> Box:
    """Return the box of all the points within a Manhattan distance of x, y, z."""
    diagonals = x + y - z, x - y + z, y + z - x, -x - y - z
    return [range(middle - radius, middle + radius + 1) for middle in diagonals]


def holds_a_point(box: Box) -> bool:
    """Return whether the box holds four even, or four odd, numbers that add up to 0."""
    for parity in 0, 1:
        sides = [side[(side.start + parity) % 2 :: 2] for side in box]
        if all(sides):
            lowest_sum = sum(side[0] for side in sides)
            highest_sum = sum(side[-1] for side in sides)
            if lowest_sum <= 0 <= highest_sum:
                return True
    return False


def distance_from_origin(box: Box) -> int:
    """Return the Manhattan distance from the origin to the nearest point in the box."""

    def is_within(radius: int) -> bool:
        around_origin = diagonal_box(0, 0, 0, radius)
        return holds_a_point([overlap(a, b) for a, b in zip(box, around_origin)])

    return bisect_left(range(FAR), True, key=is_within)


class Axis:
    """One diagonal, cut into slabs wherever a bot's interval starts or stops.

    A set of bots is an integer with a bit for each bot.
    """

    def __init__(self, intervals: Sequence[range]) -> None:
        self.cuts = sorted({cut for side in intervals for cut in (side.start, side.stop)})
        slabs = len(self.cuts) - 1
        self.whole: Run = 0, slabs - 1
        starts_in, ends_in = [0] * slabs, [0] * slabs
        for bot, interval in enumerate(intervals):
            starts_in[bisect_left(self.cuts, interval.start)] |= 1 << bot
            ends_in[bisect_left(self.cuts, interval.stop) - 1] |= 1 << bot
        # For each slab, the bots that start in it or earlier, and those that end in it or later.
        self.started_by: list[int] = list(accumulate(starts_in, or_))
        self.lasting_until: list[int] = list(accumulate(reversed(ends_in), or_))[::-1]

    def interval(self, run: Run) -> range:
        """Return the numbers that a run of slabs holds."""
        first, last = run
        return range(self.cuts[first], self.cuts[last + 1])

    def touching(self, run: Run) -> int:
        """Return the bots whose intervals hold some of the run."""
        first, last = run
        return self.started_by[last] & self.lasting_until[first]

    def covering(self, run: Run) -> int:
        """Return the bots whose intervals hold all of the run."""
        first, last = run
        return self.started_by[first] & self.lasting_until[last]


def halves(runs: list[Run], axis: int) -> Iterator[list[Run]]:
    """Yield the two boxes that come of cutting this one in the middle of an axis."""
    first, last = runs[axis]
    middle = (first + last) // 2
    for half in (first, middle), (middle + 1, last):
        yield [*runs[:axis], half, *runs[axis + 1 :]]


def best_boxes(bots: Bots) -> Iterator[Box]:
    """Yield boxes that together hold exactly the points that the most bots reach."""
    ranges = [diagonal_box(*bot) for bot in bots]
    axes = [Axis(intervals) for intervals in zip(*ranges)]
    heap: list[tuple[int, list[Run], Box, int]] = []  # The box that most bots touch comes first.

    def push(runs: list[Run]) -> None:
        box = [axis.interval(run) for axis, run in zip(axes, runs)]
        if holds_a_point(box):
            a, b, c, d = (axis.touching(run) for axis, run in zip(axes, runs))
            touching = a & b & c & d
            heappush(heap, (-touching.bit_count(), runs, box, touching))

    push([axis.whole for axis in axes])
    most_bots = 0
    for _ in range(MAX_BOXES):
        if not heap:
            return
        _, runs, box, touching = heappop(heap)
        if touching.bit_count() < most_bots:
            return
        # On each axis, count the bots that touch the box but do not cover it.
        partial = [(touching & ~axis.covering(run)).bit_count() for axis, run in zip(axes, runs)]
        if any(partial):
            for half in halves(runs, axis=partial.index(max(partial))):
                push(half)
        else:
            most_bots = touching.bit_count()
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
    return min(distance_from_origin(box) for box in best_boxes(data))
