"""Say how a slow solver's variables move, and what follows from that.

Every sentence must be supported by the samples. An estimate is only given for a loop whose end is
known, and whose pace is steady or changes by a steady rule. Any other at most gets a bound.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import log2
from statistics import StatisticsError, correlation, linear_regression
from typing import NamedTuple

from aoc.engine.why.amounts import describe_duration, describe_number
from aoc.engine.why.loops import Loop
from aoc.engine.why.scaling import FURTHEST, SAME_POWER
from aoc.engine.why.snapshots import Sample

STEADY = 1.6  # a pace may change by this factor, as a machine's speed does, and still be steady
FAST = 100  # a second; a number that rises more slowly is no counter of the rounds
LEAST_POWER = 1.6  # a weaker slowdown may be the machine's, and is not extrapolated
FEWEST_STEPS = 4  # that a variable must be seen to take
LARGE = 1000  # items; the growth of a smaller container is not why a solver is slow
MOST_SENTENCES = 2  # about containers, and about counters


class Step(NamedTuple):
    """A loop's position, and the first sample that saw it there."""

    position: int
    end: int
    sample: Sample


def describe(samples: Sequence[Sample], loops: Sequence[Loop]) -> tuple[list[str], bool]:
    """Return the sentences, and whether one says how long it will take.

    `loops` are those that take most of the time, outermost first.
    """
    sentences: list[str] = []
    is_outermost = True
    for loop in loops:
        steps = _steps(samples, loop)
        if not steps:
            is_outermost = False
            continue
        where = _describe_position(loop, steps[-1])
        if explosion := _describe_explosion(loop, steps):
            return [*sentences, f"{where}.", explosion], True
        if estimate := _estimate(loop, steps, samples, is_outermost):
            return [*sentences, f"{where}: {estimate}.", *_containers(samples, loops)], True
        if _is_on_one_pass(steps, samples):
            still = samples[-1].seconds - steps[-1].sample.seconds
            is_stuck = loop.measure == "condition" and still > samples[-1].seconds / 2
            sentences.append(
                f"{where}, and has not moved for {still:.1f} s." if is_stuck else f"{where}."
            )
        is_outermost = False
    counters = [] if sentences else list(_counters(samples, loops))
    return [*sentences, *counters[:MOST_SENTENCES], *_containers(samples, loops)], False


def _steps(samples: Sequence[Sample], loop: Loop) -> list[Step]:
    """Return the steps that a loop has taken towards its end, since it last started."""
    steps: list[Step] = []
    for sample in samples:
        if progress := sample.progress.get(loop.number):
            step = Step(*progress, sample)
            if steps and (step.end != steps[-1].end or _left(step) > _left(steps[-1])):
                steps = []
            if not steps or step.position != steps[-1].position:
                steps.append(step)
    return steps


def _left(step: Step) -> int:
    return abs(step.end - step.position)


def _is_on_one_pass(steps: list[Step], samples: Sequence[Sample]) -> bool:
    """Return whether the loop has not started again for at least half of the run."""
    return steps[0].sample.seconds <= samples[-1].seconds / 2


def _describe_position(loop: Loop, step: Step) -> str:
    position, end = describe_number(step.position), describe_number(step.end)
    subject = f"On line {loop.node.lineno}, `{loop.variable}`"
    if loop.measure not in ("range", "condition"):
        return f"{subject} is item {position} of {end}"
    if step.position > step.end:
        return f"{subject} is {position}, on its way down to {end}"
    return f"{subject} is {position} of {end}"


def _estimate(
    loop: Loop, steps: list[Step], samples: Sequence[Sample], is_outermost: bool
) -> str | None:
    now = samples[-1].seconds
    if len(steps) < FEWEST_STEPS or not _is_on_one_pass(steps, samples):
        return None
    if now - steps[-1].sample.seconds > now / 3:  # it is stuck on one item
        return None
    first, last = steps[0], steps[-1]
    middle = steps[len(steps) // 2]
    # Processor time shows a change of pace even on a busy machine, unless the solver sleeps.
    is_working = _span(first, last, "cpu_seconds") > _span(first, last, "seconds") / 10
    clock = "cpu_seconds" if is_working else "seconds"
    change = _pace(middle, last, clock) / _pace(first, middle, clock)
    total = describe_duration(now + _left(last) / _pace(middle, last, "seconds"))
    what = "in all" if is_outermost else "for this loop alone"
    early = ", unless it leaves the loop early" if loop.may_end_early else ""
    if 1 / STEADY <= change <= STEADY:
        return f"about {total} {what}{early}"
    if len(steps) < 3 * FEWEST_STEPS:  # a few items of uneven size show no trend
        return None
    if change < 1 and (seconds := _extrapolate_power(steps, clock)):
        return f"it is slowing down, so about {describe_duration(seconds)} {what}{early}"
    if change < 1:
        return f"it is slowing down, so more than {total} {what}{early}"
    return f"it is speeding up, so less than {total} {what}"


def _extrapolate_power(steps: list[Step], clock: str) -> float | None:
    """Return the total time, if the time so far is the same power of the position throughout."""
    first, last = steps[0], steps[-1]
    points = [steps[len(steps) // 6], steps[len(steps) // 2], last]
    if not 0 <= 3 * first.position <= last.position <= last.end <= FURTHEST * last.position:
        return None  # it did not count up from near zero, or its end is too far away
    times = [max(_span(first, step, clock), 1e-3) for step in points]
    powers = [
        log2(later / earlier) / log2(two.position / max(one.position, 0.5))
        for (one, earlier), (two, later) in pairwise(zip(points, times))
    ]
    if abs(powers[0] - powers[1]) > SAME_POWER or min(powers) < LEAST_POWER:
        return None
    return float(last.sample.seconds * (last.end / last.position) ** powers[1])


def _span(one: Step, other: Step, clock: str) -> float:
    return float(getattr(other.sample, clock) - getattr(one.sample, clock))


def _pace(one: Step, other: Step, clock: str) -> float:
    return (_left(one) - _left(other)) / max(_span(one, other, clock), 1e-3)


def _describe_explosion(loop: Loop, steps: list[Step]) -> str | None:
    """Describe a container that is multiplied in each round of the loop."""
    sizes = steps[-1].sample.sizes
    for name in sorted(sizes, key=sizes.__getitem__, reverse=True):
        points = [(-_left(step), step.sample.sizes.get(name, 0)) for step in steps]
        if rounds := _doubling_period(points):
            doublings = _left(steps[-1]) / rounds
            size = describe_number(_round(sizes[name] * 2 ** min(doublings, 900)))
            how = f"doubles every {rounds:.2g} rounds"
            if rounds < 1.05:
                how = f"is multiplied by {2 ** (1 / rounds):.2g} in each round"
            end = f"reach about {size}" if doublings < 900 else "outgrow any computer"
            return f"`len({name})` is {sizes[name]:,}, and {how}. At that rate it would {end}."
    return None


def _doubling_period(points: Sequence[tuple[float, int]]) -> float | None:
    """Return after how much of x the size doubles, if it grows exponentially."""
    points = [(x - points[0][0], size) for x, size in points if size]
    if len(points) < FEWEST_STEPS or points[-1][1] < max(LARGE, 6 * points[0][1]):
        return None
    xs, sizes = zip(*points)
    logs = [log2(size) for size in sizes]
    try:
        is_exponential = correlation(xs, logs) > max(0.98, correlation(xs, sizes))
    except StatisticsError:
        return None
    return 1 / linear_regression(xs, logs).slope if is_exponential else None


def _rate(series: list[tuple[float, int]]) -> float | None:
    """Return by how much a value rises in a second, if it has only ever risen, and still does."""
    values = [value for _, value in series]
    if len(set(values)) < FEWEST_STEPS or any(b < a for a, b in pairwise(values)):
        return None
    (then, before), (now, latest) = series[len(series) // 2], series[-1]
    return (latest - before) / (now - then) if latest > before else None


def _counters(samples: Sequence[Sample], loops: Sequence[Loop]) -> Iterator[str]:
    assigned = {name for loop in loops for name in loop.assigned_names}
    for name in sorted(assigned):
        series = [(each.seconds, each.numbers[name]) for each in samples if name in each.numbers]
        if (rate := _rate(series)) and rate >= FAST:
            value, step = describe_number(series[-1][1]), describe_number(_round(rate))
            yield f"`{name}` is {value}, and rises by about {step} a second."


def _containers(samples: Sequence[Sample], loops: Sequence[Loop]) -> list[str]:
    sizes, now = samples[-1].sizes, samples[-1].seconds
    growing = {name for loop in loops for name in loop.growing_names}
    growing &= set(samples[-1].sets) if growing and _is_moving(samples, loops) else set()
    sentences = []
    for name in sorted(sizes, key=sizes.__getitem__, reverse=True):
        series = [(each.seconds, each.sizes[name]) for each in samples if name in each.sizes]
        changes = [next(group) for _, group in groupby(series, key=lambda point: point[1])]
        subject = f"`len({name})` is {sizes[name]:,}"
        if seconds := _doubling_period(changes):
            sentences.append(f"{subject}, and doubles every {seconds:.2g} s.")
        elif (rate := _rate(series)) and sizes[name] >= LARGE and changes[-1][0] > 0.8 * now:
            sentences.append(f"{subject}, and grows by about {_round(rate):,} a second.")
        elif name in growing and sizes[name] and changes[-1][0] < now / 2:
            sentences.append(
                f"`{name}` has stopped growing at {sizes[name]:,} items while the loop goes "
                "on: the states repeat."
            )
    return sentences[:MOST_SENTENCES]


def _is_moving(samples: Sequence[Sample], loops: Sequence[Loop]) -> bool:
    """Return whether the loop that adds to a container still goes round.

    If an inner loop is stuck instead, the container stops growing without any repeat.
    """
    recent = samples[len(samples) // 2 :]
    depth = max(depth for depth, loop in enumerate(loops) if loop.growing_names)
    adding, inner = loops[depth], loops[depth + 1 :]
    return len(_steps(recent, adding)) > 1 or any(
        any(map(adding.contains, stack))
        and not any(any(map(loop.contains, stack)) for loop in inner)
        for sample in recent
        for stack, _ in sample.stacks
    )


def _round(value: float) -> int:
    """Round to two significant digits."""
    return int(float(f"{value:.2g}"))
