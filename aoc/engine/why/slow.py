"""Watch a solver run, and find the loop or the function in which its time goes.

Python only lets the sampler in at a call or at the end of a loop's round. So the samples show
fairly which loop and function take the time, but not which line of them does.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from aoc.engine.shrink.trials import Runner
from aoc.engine.why import trends
from aoc.engine.why.loops import Loop, find_loops, sampling_settings
from aoc.engine.why.probing import Probed, run_probed
from aoc.engine.why.snapshots import Call, Sample, read_sample
from aoc.model import Case, Failure

MOST_OF_THE_TIME = 0.8

Place = tuple[str, int]  # a file and a line
Stacks = Sequence[tuple[Sequence[Call], float]]  # each with its share of the time


class Function(NamedTuple):
    name: str
    place: Place  # the line of it that was seen most often
    share: float  # of the time, without the player's other functions that it calls


class Slow(NamedTuple):
    part: int
    seconds: float  # for which it ran
    stopped: Failure | None  # None if it finished
    samples: Sequence[Sample] = ()
    loops: Sequence[tuple[Loop, float]] = ()  # with most of the time, outermost first; and shares
    function: Function | None = None  # the one with the most time, unless those loops are in it
    trends: Sequence[str] = ()  # sentences on how its variables move, and what follows
    has_estimate: bool = False

    @property
    def main_loop(self) -> tuple[Loop, float] | None:
        """Return the innermost loop statement, or else the innermost comprehension."""
        statements = [item for item in self.loops if item[0].is_statement]
        return (statements or self.loops)[-1] if self.loops else None

    @property
    def place(self) -> Place | None:
        if self.main_loop:
            return self.main_loop[0].place
        if self.function:
            return self.function.place
        stopped = self.stopped
        return (stopped.file, stopped.line) if stopped and stopped.file and stopped.line else None


def watch_run(runner: Runner, case: Case, seconds: float) -> tuple[Probed, Slow]:
    """Run one part of a case for at most `seconds`, and find out where its time goes."""
    loops = find_loops(runner.solver)
    run = run_probed(runner, case, "sampling", sampling_settings(loops), seconds)
    samples = list(map(read_sample, run.reports))
    slow = Slow(run.result.part, runner.worker.spent, run.result.failure, samples)
    # One long call of a library keeps the sampler out, and then the samples say too little.
    is_sampled = samples and samples[-1].seconds >= slow.seconds / 4
    return run, _read_samples(slow, loops) if is_sampled else slow


def _read_samples(slow: Slow, loops: list[Loop]) -> Slow:
    # If it has not finished, the later samples show what it is stuck in.
    recent = slow.samples[len(slow.samples) // 3 :] if slow.stopped else slow.samples
    timed = [(stack, seconds) for sample in recent for stack, seconds in sample.stacks if stack]
    total = sum(seconds for _, seconds in timed)
    stacks = [(stack, seconds / total) for stack, seconds in timed]

    busy = []
    for loop in loops:
        inside = [(stack, share) for stack, share in stacks if any(map(loop.contains, stack))]
        if (share := sum(share for _, share in inside)) >= MOST_OF_THE_TIME:
            depth = list(map(loop.contains, inside[0][0])).index(True)
            busy.append((depth, loop.number, share))
    slow = slow._replace(loops=[(loops[number], share) for _, number, share in sorted(busy)])

    function = _busiest_function(stacks)
    if not any(loop.contains_line(*function.place) for loop, _ in slow.loops):
        slow = slow._replace(function=function)
    slow = slow._replace(trends=_describe_recursion(stacks))
    if not slow.stopped:
        return slow
    sentences, has_estimate = trends.describe(slow.samples, [loop for loop, _ in slow.loops])
    return slow._replace(trends=[*slow.trends, *sentences], has_estimate=has_estimate)


def _describe_recursion(stacks: Stacks) -> list[str]:
    """Return a sentence if most of the time is spent in a function that has called itself."""
    shares: dict[str, float] = defaultdict(float)
    for stack, share in stacks:
        for (_, name), times in Counter((call.file, call.function) for call in stack).items():
            if times > 1 and not name.startswith("<"):
                shares[name] += share
    return [
        f"`{name}` is recursive, and {share:.0%} of the time goes to its calls of itself."
        for name, share in shares.items()
        if share >= MOST_OF_THE_TIME
    ][:1]


def _busiest_function(stacks: Stacks) -> Function:
    shares: dict[tuple[str, str], float] = defaultdict(float)
    for stack, share in stacks:
        # A comprehension or a lambda counts as part of the function that it is in.
        named = [call for call in stack if not call.function.startswith("<")]
        call = (named or stack[:1])[-1]
        shares[call.file, call.function] += share
    file, name = max(shares, key=shares.__getitem__)
    lines = Counter(
        call.line
        for stack, _ in stacks
        for call in stack
        if (call.file, call.function) == (file, name)
    )
    # A sample at the very start of a call has the line of its `def`, which says less.
    later_lines = [line for line in lines if line > min(lines)]
    line = max(later_lines or lines, key=lines.__getitem__)
    return Function(name, (file, line), shares[file, name])
