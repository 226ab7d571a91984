"""Repeated timings of solvers, each on one input."""

import gc
import tracemalloc
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.profile import Profile, profile
from aoc.engine.worker.supervisor import Task, Worker
from aoc.errors import AocError
from aoc.model import Case, Result, Solver
from aoc.site import timings
from aoc.site.account import Account
from aoc.solvers import days, scripts
from aoc.solvers.calling import solve

T = TypeVar("T")


class Timing(NamedTuple):
    checked: Result  # the first run's, judged
    repeats: Sequence[Result]
    peak_bytes: int | None  # None for a script, whose process is not traced

    @property
    def seconds(self) -> float:
        return median(result.seconds for result in self.repeats)


class Bench:
    """A first, ordinary run finds the solvers that hang, crash or are wrong."""

    def __init__(
        self, plan: Plan, listener: Listener, solvers: Sequence[Solver], account: Account | None
    ) -> None:
        self.listener = listener
        self.pipeline = Pipeline(plan._replace(examples=[], example_as_input=True), listener)
        self.jobs = self.pipeline.run(solvers, [account] if account else [])

    def timings(self, repeats: int, root: Path) -> list[list[Timing]]:
        """Each sound solver's parts. Those on the real input are kept, for `aoc readme`."""
        rows = []
        for job, measured in self._each(_measure, repeats):
            checked = {result.part: result for result in job.results}
            is_traced = job.solver.kind != scripts.KIND
            row = [
                Timing(checked[r[0].part], r, peak if is_traced else None)
                for r, peak in measured
                if r[0].part in checked
            ]
            for timing in row:
                repeated = (r.expecting(timing.checked.expected).answer for r in timing.repeats)
                if any(answer != timing.checked.answer for answer in repeated):
                    what = f"{job.solver.title} part {timing.checked.part}"
                    self.listener.fail(f"{what} gives another answer when repeated")
            rows.append(row)
            if job.account and not self.pipeline.plan.params:
                seconds = {t.checked.part: t.seconds for t in row if t.checked.answer and t.seconds}
                timings.save(root, job.solver.year, job.solver.day, job.solver.name, seconds)
        return rows

    def profiles(self) -> list[Profile]:
        for job in self.jobs:
            if job.solver.kind != days.KIND:
                raise AocError(
                    f"--profile is for day plugins only; profile {job.solver.name} by its own means"
                )
        return [found for _, profiles in self._each(profile) for found in profiles]

    def _each(self, task: Task[T], *arguments: object) -> Iterator[tuple[Job, list[T]]]:
        """One solver at a time, so that none slows another."""
        sound = [
            job for job in self.jobs if job.results and not any(r.failure for r in job.results)
        ]
        for done, job in enumerate(sound):
            self.listener.progress("timing", done, len(sound))
            case = self.pipeline.inputs.real_or_example(job)
            with Worker(self.pipeline.plan.limits._replace(seconds=None)) as worker:
                items, failure = worker.call(task, job.solver, case, *arguments)
            if failure:
                self.listener.fail(f"{job.solver.title} ({job.solver.name}): {failure.message}")
            else:
                yield job, items
        self.listener.progress("timing", len(sound), len(sound))


def _measure(solver: Solver, case: Case, repeats: int) -> Iterator[tuple[Sequence[Result], int]]:
    """Warm up, time each part's repeats, then trace its memory in a run that is not timed.

    Every run imports the solver afresh, so its own caches start empty. Parts that one call
    computes are measured together.
    """
    for piece in [case] if solver.at_once else [case.only(part) for part in case.parts]:
        _once(solver, piece)
        runs = [_once(solver, piece) for _ in range(repeats)]
        tracemalloc.start()
        _once(solver, piece)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        for results in zip(*runs):
            yield results, peak


def _once(solver: Solver, case: Case) -> list[Result]:
    gc.collect()
    return list(solve(solver, case))
