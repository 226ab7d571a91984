"""Estimate a solver's time from how it grows on larger and larger pieces of the input.

This needs no look inside the solver, so it works for every language.
"""

from contextlib import suppress
from itertools import pairwise
from math import log

from aoc.engine.shrink.samples import BeginningSampler
from aoc.engine.shrink.search import Progress
from aoc.engine.shrink.trials import OutOfTime, Runner
from aoc.engine.why.amounts import describe_duration

REPEATS = 2  # runs of each piece
SMALLEST = 16  # bytes
MEASURABLE = 0.01  # seconds beyond the time of the smallest piece; less is noise
LONG_ENOUGH = 0.5  # seconds; no larger piece is tried after one that takes this long
FURTHEST = 20  # times the largest piece; an estimate for a larger input would be a guess
SAME_POWER = 0.6  # by how much two measurements of the exponent may differ


def describe_scaling(
    runner: Runner, whole: str, part: int, at_least: float, progress: Progress
) -> str | None:
    """Return a sentence with an estimate, or None if the measurements support none.

    The whole input is already known to take `at_least` seconds.
    """
    points = _measure(runner, whole, part, progress)[-3:]
    if len(points) < 3:
        return None
    powers = [log(t2 / t1) / log(n2 / n1) for (n1, t1), (n2, t2) in pairwise(points)]
    size, seconds = points[-1]
    power = sum(powers) / 2
    if abs(powers[0] - powers[1]) > SAME_POWER or len(whole) > FURTHEST * size:
        return None
    total = seconds * (len(whole) / size) ** power
    if total < at_least:  # so the whole input is slow for a reason that its pieces do not show
        return None
    return (
        f"Twice the input takes {2**power:.2g} times as long: "
        f"about {describe_duration(total)} in all."
    )


def _measure(
    runner: Runner, whole: str, part: int, progress: Progress
) -> list[tuple[float, float]]:
    """Return the bytes and seconds of pieces that double in size, without the time to start."""
    sampler = BeginningSampler(whole)
    sizes = [len(whole) >> shift for shift in range(10, 0, -1) if len(whole) >> shift >= SMALLEST]
    points: list[tuple[float, float]] = []
    with suppress(OutOfTime, KeyboardInterrupt):
        for size in sizes:
            progress(f"timing pieces of the input: {size:,} bytes")
            case = runner.case(sampler.sample(size), part)
            if points and len(case.text) < 1.5 * points[-1][0]:
                continue
            results = [runner.solve(case, runner.seconds_left) for _ in range(REPEATS)]
            if times := [result.seconds for result in results if result.answer]:
                points.append((len(case.text), min(times)))  # a busy machine only adds time
            if len(points) >= 3 and points[-1][1] > LONG_ENOUGH and len(whole) < 10 * size:
                break
    start_up = min((seconds for _, seconds in points), default=0.0)
    net = [(size, seconds - start_up) for size, seconds in points]
    return [(size, seconds) for size, seconds in net if seconds >= max(MEASURABLE, start_up / 2)]
