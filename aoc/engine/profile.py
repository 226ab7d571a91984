"""Find out which of the player's functions take a solver's time.

A first run is only sampled, which hardly slows it. If it finishes, a second run is profiled call by
call. If a limit or Ctrl-C stops either run, the samples are what there is to report.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from aoc.engine.inputs import Inputs, judge
from aoc.engine.job import Job
from aoc.engine.shrink.trials import Runner, is_cut_short
from aoc.engine.why.probing import run_probed
from aoc.engine.why.slow import Slow, watch_run
from aoc.engine.why.snapshots import Sample
from aoc.errors import AocError
from aoc.model import Solver


class Function(NamedTuple):
    name: str
    file: str
    line: int
    calls: int | None  # None if it was only sampled
    own_seconds: float  # with the libraries that it calls, but not the player's other functions
    total_seconds: float


class Profile(NamedTuple):
    solver: Solver
    part: int
    functions: list[Function]  # the slowest first
    sampled: Slow | None = None  # set if a run was stopped, so that the times come from samples


def profile(job: Job, inputs: Inputs) -> Iterator[Profile]:
    """Yield a profile for each part that the solver has, and put the results into the job."""
    solver, plan = job.solver, inputs.plan
    if not any(file.suffix == ".py" for file in solver.files):
        raise AocError("--profile needs a solver's Python source; `aoc bench` can time any solver")
    case = inputs.real_or_example(job)
    account = job.account if case.source == "puzzle" and not plan.params else None
    with Runner(solver, plan.limits._replace(seconds=None)) as runner:
        for part in case.parts:
            first, slow = watch_run(runner, case.only(part), plan.limits.seconds or inf)
            job.parts[part] = judge(first.result, account) if account else first.result
            last = first
            if first.result.answer:
                last = run_probed(runner, case.only(part), "profiling", {}, inf)
            if is_cut_short(last.result):
                job.parts[part] = last.result
                yield Profile(solver, part, _slowest_first(_sampled(slow.samples)), slow)
            elif first.result.answer:
                yield Profile(solver, part, _slowest_first(map(Function._make, last.reports)))
            if last.was_interrupted:
                return


def _slowest_first(functions: Iterable[Function]) -> list[Function]:
    return sorted(functions, key=lambda function: -function.own_seconds)


def _sampled(samples: Iterable[Sample]) -> Iterator[Function]:
    """Add up the samples by function. A function's line is the first at which it was seen."""
    own: dict[tuple[str, str], float] = defaultdict(float)
    total: dict[tuple[str, str], float] = defaultdict(float)
    lines: dict[tuple[str, str], int] = {}
    for stack, seconds in (item for sample in samples for item in sample.stacks):
        calls = {(name, file): line for file, line, _, name in stack}
        for key, line in calls.items():
            total[key] += seconds
            lines[key] = min(line, lines.get(key, line))
        for file, _, _, name in stack[-1:]:
            own[name, file] += seconds
    for key, line in lines.items():
        yield Function(*key, line, None, own[key], total[key])
