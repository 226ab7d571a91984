"""Trick Shot.

Technique: closed-form formula, binary search.

A probe is launched with a whole velocity, and is slowed by drag and pulled down by gravity. We look
for the velocities that put it inside the target after some step. The plain way is to simulate every
plausible velocity, which takes a second or two.

The two axes do not affect each other, and each has a formula for the position after n steps. For a
fixed n, a faster probe is always further along. So the velocities that are on target after exactly
n steps form a range on each axis, and a binary search finds its ends. Every forward velocity in one
range hits with every upward velocity in the other. A shot can be on target after several steps, so
we merge the ranges before counting.

Only so many steps need trying. If no edge of the target is more than `reach` from the start, then
after 2 * reach + 2 steps the probe falls too fast to land on it. The exception is a target that is
level with the start, which real inputs never have.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from aoc import InputError, hookimpl
from aoc.common import ints, line, merge_ranges

Target = tuple[range, range]

SPAN = r"-?\d{1,3}\.\.-?\d{1,3}"


@hookimpl
def parse(text: str) -> Target:
    left, right, bottom, top = ints(line(f"target area: x={SPAN}, y={SPAN}", text))
    if left > right or bottom > top:
        raise InputError("the target area is empty; each range starts with its lower end")
    return range(left, right + 1), range(bottom, top + 1)


def height(steps: int, velocity: int) -> int:
    """Return y after that many steps, for this upward velocity."""
    return steps * velocity - steps * (steps - 1) // 2


def distance(steps: int, velocity: int) -> int:
    """Return x after that many steps. Drag acts just as gravity does, until the probe stops."""
    far = height(min(steps, abs(velocity)), abs(velocity))
    return far if velocity > 0 else -far


def on_target(velocities: range, place: Callable[[int], int], span: range) -> range:
    """Return the velocities for which `place` is in the span. `place` must never decrease."""
    first = bisect_left(velocities, span.start, key=place)
    stop = bisect_left(velocities, span.stop, key=place)
    return velocities[first:stop]


def shots(xs: range, ys: range) -> dict[int, list[range]]:
    """Return, for each upward velocity that can hit, the forward velocities with which it does."""
    reach = max(map(abs, [*xs, *ys]))
    last = 2 * reach + 3
    velocities = range(-last, last)
    hits: dict[int, list[range]] = {}
    for steps in range(1, last + 1):
        if forward := on_target(velocities, partial(distance, steps), xs):
            for upward in on_target(velocities, partial(height, steps), ys):
                if steps == last:
                    raise InputError("the target is level with the start: a shot can be any height")
                hits.setdefault(upward, []).append(forward)
    return hits


@hookimpl
def part1(data: Target) -> int:
    upward = max(0, *shots(*data))
    return height(steps=upward, velocity=upward)  # it stops rising after that many steps


@hookimpl
def part2(data: Target) -> int:
    return sum(len(span) for spans in shots(*data).values() for span in merge_ranges(spans))
