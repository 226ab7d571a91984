"""Time solvers repeatedly, each on one input."""

import gc
import tracemalloc
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker import Worker
from aoc.model import Case, Result, Solver
from aoc.site import timings
from aoc.site.account import Account
from aoc.solvers.calling import solve


class Timing(NamedTuple):
    checked: Result  # of the first run, compared with the known answer
    repeats: Sequence[Result]
    peak_bytes: int | None  # None for a script, whose memory is not traced

    @property
    def seconds(self) -> float:
        return median(result.seconds for result in self.repeats)


class Bench:
    """Starts with an ordinary run, which finds the solvers that hang, crash or are wrong."""

    def __init__(
        self, plan: Plan, listener: Listener, solvers: Sequence[Solver], account: Account | None
    ) -> None:
        self.listener = listener
        self.pipeline = Pipeline(plan._replace(examples=[], example_as_input=True), listener)
        self.jobs = self.pipeline.run(solvers, [account] if account else [])

    def timings(self, repeats: int, root: Path) -> list[list[Timing]]:
        """Return the timings of each solver that ran without a failure.

        The solvers run one at a time, so that none slows another. Timings on the real input are
        saved in the workspace at `root`, for `aoc readme`.
        """
        jobs = [job for job in self.jobs if job.results and not any(r.failure for r in job.results)]
        rows = []
        for done, job in enumerate(jobs):
            self.listener.progress("timing", done, len(jobs))
            if row := self._time(job, repeats):
                rows.append(row)
                self._check_repeats(row)
                if job.account and not self.pipeline.plan.params:
                    _save(root, job.solver, row)
        self.listener.progress("timing", len(jobs), len(jobs))
        return rows

    def _time(self, job: Job, repeats: int) -> list[Timing]:
        solver, case = job.solver, self.pipeline.inputs.real_or_example(job)
        with Worker(self.pipeline.plan.limits._replace(seconds=None)) as worker:
            measured, failure = worker.call(_measure, solver, case, repeats)
        if failure:
            self.listener.fail(f"{solver.title} ({solver.name}): {failure.message}")
            return []
        checked = {result.part: result for result in job.results}
        return [
            Timing(checked[results[0].part], results, peak)
            for results, peak in measured
            if results[0].part in checked
        ]

    def _check_repeats(self, row: Sequence[Timing]) -> None:
        for checked, repeats, _ in row:
            if any(each.expecting(checked.expected).answer != checked.answer for each in repeats):
                what = f"{checked.solver.title} part {checked.part}"
                self.listener.fail(f"{what} gives another answer when repeated")


def _save(root: Path, solver: Solver, row: Sequence[Timing]) -> None:
    seconds = {
        each.checked.part: each.seconds for each in row if each.checked.answer and each.seconds
    }
    timings.save(root, solver.year, solver.day, solver.name, seconds)


def _measure(
    solver: Solver, case: Case, repeats: int
) -> Iterator[tuple[Sequence[Result], int | None]]:
    """Warm up, time each part's repeats, then trace its memory in a run that is not timed.

    Every run imports the solver again, so its own caches start empty. Parts that one call computes
    are measured together.
    """
    for piece in [case] if solver.at_once else [case.only(part) for part in case.parts]:
        _run_once(solver, piece)
        runs = [_run_once(solver, piece) for _ in range(repeats)]
        peak = None if solver.is_program else _peak_bytes(solver, piece)
        for results in zip(*runs):
            yield results, peak


def _peak_bytes(solver: Solver, case: Case) -> int:
    tracemalloc.start()
    _run_once(solver, case)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def _run_once(solver: Solver, case: Case) -> list[Result]:
    gc.collect()
    return list(solve(solver, case))
