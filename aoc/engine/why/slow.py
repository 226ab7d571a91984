"""Read the samples of a slow run: where the time goes, and which loops it is in."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from aoc.engine.shrink.trials import Runner
from aoc.engine.why import trends
from aoc.engine.why.loops import Loop, find_loops, sampling_settings
from aoc.engine.why.probing import Probed, run_probed
from aoc.model import Case, Failure

MOST_OF_THE_TIME = 0.8
WORTH_SHOWING = 0.05  # of the time

Place = tuple[str, int]  # a file and a line
Stack = Sequence[Sequence[Any]]  # the file, line and function of each call, outermost first


class Slow(NamedTuple):
    part: int
    seconds: float  # for which it ran
    stopped: Failure | None  # None if it finished
    place: Place | None = None  # the line that takes most of the time, inside `loop`
    loop: Loop | None = None  # the innermost loop that takes most of the time
    loop_share: float = 0.0
    shares: dict[Place, float] | None = None  # of the time, for each line worth showing
    trends: Sequence[str] = ()  # sentences on how its variables move, and what follows
    has_estimate: bool = False


def watch_run(runner: Runner, case: Case, seconds: float) -> tuple[Probed, Slow]:
    """Run one part of a case for at most `seconds`, and find out where its time goes."""
    loops = find_loops(runner.solver)
    run = run_probed(runner, case, "sampling", sampling_settings(loops), seconds)
    return run, _read_samples(run, runner.worker.spent, loops)


def _read_samples(run: Probed, seconds: float, loops: list[Loop]) -> Slow:
    stopped, samples = run.result.failure, run.reports
    slow = Slow(run.result.part, seconds, stopped)
    # If it has not finished, the later samples show what it is stuck in.
    recent = samples[len(samples) // 3 :] if stopped else samples
    stacks = [(stack, time) for sample in recent for stack, time in sample["stacks"] if stack]
    if not stacks or samples[-1]["seconds"] < seconds / 4:  # one call has held up the sampler
        if stopped and stopped.file and stopped.line:
            return slow._replace(place=(stopped.file, stopped.line))
        return slow
    total = sum(time for _, time in stacks)
    loop_shares = [
        sum(time for stack, time in stacks if _depth(loop, stack) is not None) / total
        for loop in loops
    ]
    busy = [number for number, share in enumerate(loop_shares) if share >= MOST_OF_THE_TIME]
    usual_stack, _ = max(stacks, key=lambda item: item[1])
    busy.sort(key=lambda number: _depth(loops[number], usual_stack) or 0)

    shares = _line_shares(stacks, None)
    shown = {place: share for place, share in shares.items() if share >= WORTH_SHOWING}
    slow = slow._replace(place=max(shares, key=shares.__getitem__), shares=shown)
    if busy:
        loop = loops[busy[-1]]
        inside = _line_shares(stacks, loop)
        headers = {(str(loops[number].file), loops[number].node.lineno): 0.0 for number in busy}
        slow = slow._replace(
            place=max(inside, key=inside.__getitem__),
            loop=loop,
            loop_share=loop_shares[busy[-1]],
            shares=headers | shown,
        )
    if not stopped:
        return slow
    sentences, has_estimate = trends.describe(samples, {number: loops[number] for number in busy})
    return slow._replace(trends=sentences, has_estimate=has_estimate)


def _depth(loop: Loop, stack: Stack) -> int | None:
    """Return how many calls deep the loop is in the stack, or None if it is not running."""
    return next((depth for depth, call in enumerate(stack) if loop.contains(*call[:2])), None)


def _line_shares(stacks: list[tuple[Stack, float]], loop: Loop | None) -> dict[Place, float]:
    """Charge each sample to its innermost line, or to its innermost line that is in `loop`."""
    total = sum(time for _, time in stacks)
    shares: dict[Place, float] = defaultdict(float)
    for stack, time in stacks:
        places = [(file, line) for file, line, _ in stack if not loop or loop.contains(file, line)]
        if places:
            shares[places[-1]] += time / total
    return shares
