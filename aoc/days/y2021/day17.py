"""Trick Shot: take one number of steps at a time, and the two axes apart.

After that many steps a faster probe is further along, so the velocities that are on target are a
range on each axis, and halving finds its ends. If the target is within `reach` of the start, then
after 2 * reach + 2 steps a probe moves too fast to be on it at any height but 0.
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
    return steps * velocity - steps * (steps - 1) // 2


def distance(steps: int, velocity: int) -> int:
    """Drag works as gravity does, until the probe stops."""
    far = height(min(steps, abs(velocity)), abs(velocity))
    return far if velocity > 0 else -far


def on_target(velocities: range, place: Callable[[int], int], span: range) -> range:
    first, stop = (bisect_left(velocities, end, key=place) for end in (span.start, span.stop))
    return velocities[first:stop]


def shots(xs: range, ys: range) -> dict[int, list[range]]:
    """For each upward velocity that can hit, the forward velocities with which it does."""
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
    return height(upward, upward)


@hookimpl
def part2(data: Target) -> int:
    return sum(len(span) for spans in shots(*data).values() for span in merge_ranges(spans))
