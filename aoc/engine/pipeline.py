"""Examples, input, solve, judge, submit: the same steps for one day or many, wherever they run."""

import os
from collections.abc import Iterator, Sequence

from aoc import events
from aoc.engine import sending
from aoc.engine.inputs import Inputs, judge
from aoc.engine.job import Job
from aoc.engine.plan import DEFAULT_TIMEOUT, Listener, Plan
from aoc.engine.worker.supervisor import Here, Steps, Task, Worker, together
from aoc.errors import AocError
from aoc.model import Case, Failure, Result, Solver, failed_parts
from aoc.site.account import Account
from aoc.solvers import calling, days
from aoc.solvers.failures import SOLVER_ERRORS, explain


class Pipeline:
    def __init__(self, plan: Plan, listener: Listener) -> None:
        self.plan, self.listener = plan, listener
        self.inputs = Inputs(plan, listener)
        self.sender = sending.Sender(plan, listener, self._check_part2)
        self._is_alone = self._is_one_day = True

    def run(self, solvers: Sequence[Solver], accounts: Sequence[Account]) -> list[Job]:
        """With no account and no text, only the examples run."""
        owners: Sequence[Account | None] = accounts
        jobs = [Job(solver, account) for solver in solvers for account in owners or [None]]
        rivals: dict[tuple[str, Account | None], list[Job]] = {}
        for job in jobs:
            rivals.setdefault((job.solver.title, job.account), []).append(job)
        self._is_alone, self._is_one_day = len(jobs) == 1, len(rivals) == 1
        if not self._is_one_day:
            self.inputs.fetch(jobs)
        if self.plan.check:
            self.inputs.learn_answers(jobs)
        at_once = 1 if self._is_one_day else self.plan.jobs or os.cpu_count() or 1
        together(self._counted(jobs), at_once, self.listener.tick)
        if not self._is_alone:
            self.sender.settle(list(rivals.values()))
            for job in jobs:
                for result in job.results:
                    self.listener.settled(result)
        return jobs

    def worker(self) -> Worker:
        limits = self.plan.limits
        if not self._is_one_day:
            limits = limits._replace(seconds=limits.seconds or DEFAULT_TIMEOUT, quiet=True)
        return (Here if self.plan.here else Worker)(limits, self.listener.lending_terminal)

    def _counted(self, jobs: Sequence[Job]) -> Iterator[Steps[None]]:
        done, total = 0, 0 if self._is_one_day else len(jobs)

        def steps(job: Job) -> Steps[None]:
            nonlocal done
            with self.worker() as worker:
                yield from self._steps(job, worker)
            done += 1
            self.listener.progress("solving", done, total)

        self.listener.progress("solving", done, total)
        return map(steps, jobs)

    def _steps(self, job: Job, worker: Worker) -> Steps[None]:
        blank = self.inputs.blank()
        try:
            given = self.plan.examples
            job.cases = self.inputs.examples(job.solver) if given is None else list(given)
        except AocError as error:
            unread = blank._replace(source="example", label="examples")
            self._fail(job, unread, Failure("plugin", str(error)))
        self.listener.started(job)
        is_plugin = job.solver.kind == days.KIND
        preparing = self._passes(job, worker, calling.prepare, job.solver, timed=False)
        if not is_plugin and not (yield from preparing):
            return
        for case in job.cases:
            if not job.is_broken:
                yield from self._solve(job, case, worker)
        if job.is_broken and not self.plan.force:
            return
        try:
            real = self.inputs.real_or_example(job) if self.plan.stand_in else self.inputs.real(job)
        except AocError as error:
            self._fail(job, blank, Failure("fetch", str(error)))
            return
        if real:
            self.sender.begin(job)
            held = job.held_back() if self.plan.gate else set()
            yield from self._solve(job, real.only(*set(real.parts) - held), worker)
        elif is_plugin and (blank.params or not job.cases):
            yield from self._passes(job, worker, _load, job.solver, blank)

    def _passes(
        self, job: Job, worker: Worker, check: Task[Failure], *arguments: object, timed: bool = True
    ) -> Steps[bool]:
        """Run a task that yields a Failure if the solver cannot run at all."""
        failures: list[Failure] = []
        if stopped := (yield from worker.run(check, arguments, failures.append, timed)):
            failures.append(stopped)
        if failures:
            self._fail(job, self.inputs.blank(), failures[0])
        return not failures

    def _solve(self, job: Job, case: Case, worker: Worker) -> Steps[None]:
        """A part that ends its worker costs no other part, unless one call computes both."""
        left = case.parts

        def receive(result: Result) -> None:
            left.remove(result.part)
            self._take(job, result)

        while left:
            stopped = yield from worker.run(calling.solve, (job.solver, case.only(*left)), receive)
            if stopped:
                lost = case.only(*left) if job.solver.at_once else case.only(*left[:1])
                for result in failed_parts(job.solver, lost, stopped):
                    receive(result)

    def _fail(self, job: Job, case: Case, failure: Failure) -> None:
        for result in failed_parts(job.solver, case, failure):
            self._take(job, result)

    def _take(self, job: Job, result: Result) -> None:
        """A job that runs alone sends each part at once, so a slow part 2 delays no star."""
        part, solver = result.part, job.solver
        is_example = result.source == "example"
        if is_example:
            job.examples.append(result)
        elif part in (*events.parts(solver.year, solver.day), self.plan.part) or (
            result.status != "unsolved"
        ):  # the last day has no part 2
            if job.account and result.source == "puzzle":
                result = result._replace(account=job.account.name)
                result = result if self.plan.params else judge(result, job.account)
            job.parts[part] = result
        else:
            return
        self.listener.solved(result)
        if self._is_alone:
            if self.plan.submit and not is_example:
                self.sender.send([job], part)
            self.listener.settled(result if is_example else job.parts[part])

    def _check_part2(self, job: Job) -> None:
        """Run the examples of part 2 again, now that the page has added to them."""
        job.cases = self.inputs.examples(job.solver)
        known = {(r.label, r.expected) for r in job.examples if r.part == 2}
        new = [c.only(2) for c in job.cases if (c.label, c.expected.get(2)) not in known]

        def steps() -> Steps[None]:
            with self.worker() as worker:
                for case in new:
                    yield from self._solve(job, case, worker)

        together([steps()], 1, self.listener.tick)


def _load(solver: Solver, case: Case) -> Iterator[Failure]:
    """With no input, nothing else would show a syntax error or a misspelt parameter."""
    try:
        with calling.surroundings():
            days.load(solver, case)
    except SOLVER_ERRORS as error:
        yield explain(error)._replace(kind="plugin")
