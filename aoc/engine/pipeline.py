"""A run: the one loop that takes results from the workers, shows them, and submits them."""

import os
from collections import deque
from collections.abc import Sequence

from aoc import events
from aoc.engine import steps
from aoc.engine.agreement import agreed_answers
from aoc.engine.inputs import Inputs, judge
from aoc.engine.job import Job
from aoc.engine.listener import Listener, Question
from aoc.engine.part2 import add_part2_example_once
from aoc.engine.plan import DEFAULT_TIMEOUT, Plan
from aoc.engine.scheduler import Scheduler, Work
from aoc.engine.submit import PendingAnswer, Submitter, Wait
from aoc.engine.worker import InProcessWorker, Worker
from aoc.model import Result, Solver
from aoc.site.account import Account


class Pipeline:
    """Runs each solver for each account. With no account and no text, only the examples run."""

    def __init__(self, plan: Plan, listener: Listener) -> None:
        self.plan, self.listener = plan, listener
        self.inputs = Inputs(plan, listener)
        self.submitter = Submitter(plan, listener)
        self.scheduler = Scheduler(concurrency=1)
        self.jobs: list[Job] = []
        self._has_many_days = False

    def run(self, solvers: Sequence[Solver], accounts: Sequence[Account]) -> list[Job]:
        """Solve everything, submit if the plan says so, and return the jobs with their results.

        A single job submits each part at once, so that a slow part 2 does not delay the first
        star. Several jobs submit when all have finished, because they must first agree.
        """
        jobs = self.start(solvers, accounts)
        must_compare = len(jobs) > 1
        outbox: deque[PendingAnswer] = deque()
        with self.scheduler:
            while self.scheduler.queue or outbox or must_compare:
                if outbox and self.is_ready_to_send(outbox[0]):
                    pending = outbox[0]
                    match self.submitter.send(pending):
                        case Question() as question:
                            value = self.listener.choose(question)
                            self.submitter.reply(pending, question, value)
                        case Wait(until):
                            self.listener.wait(until)
                        case None:
                            self.after_sending(outbox.popleft())
                elif not self.scheduler.queue:
                    outbox.extend(agreed_answers(jobs, self.plan, self.listener))
                    must_compare = False
                elif (result := self.next_result()) and len(jobs) == 1:
                    if self.plan.submit and result.source != "example":
                        outbox.append(PendingAnswer(jobs, result.part))
                    else:
                        self.listener.finalized(result)
        if len(jobs) > 1:
            for result in (result for job in jobs for result in job.results):
                self.listener.finalized(result)
        return jobs

    def start(self, solvers: Sequence[Solver], accounts: Sequence[Account]) -> list[Job]:
        """Queue a job for each solver and account. No solver runs until `next_result`."""
        owners: Sequence[Account | None] = accounts
        self.jobs = [Job(solver, account) for solver in solvers for account in owners or [None]]
        self._has_many_days = len({(job.solver.title, job.account) for job in self.jobs}) > 1
        if self._has_many_days:
            self.inputs.fetch_missing(self.jobs)
            self.scheduler.concurrency = self.plan.jobs or os.cpu_count() or 1
            self.listener.progress("solving", 0, len(self.jobs))
        if self.plan.check:
            self.inputs.fetch_accepted_answers(self.jobs)
        for job in self.jobs:
            worker = self._new_worker()
            self.scheduler.add(Work(job, worker, steps.run_job(job, worker, self.inputs)))
        return self.jobs

    def next_result(self) -> Result | None:
        """Wait a moment for a result. Judge it, add it to its job, show it and return it."""
        queued = len(self.scheduler.queue)
        found = self.scheduler.next_result()
        if self._has_many_days and len(self.scheduler.queue) < queued:
            self.listener.progress("solving", len(self.jobs) - queued + 1, len(self.jobs))
        if found is None:
            return None
        job, result = found
        if result.source == "example":
            job.examples.append(result)
        elif self._is_missing_last_part(result):
            return None
        else:
            if job.account and result.source == "puzzle":
                result = result._replace(account=job.account.name)
                result = result if self.plan.params else judge(result, job.account)
            job.parts[result.part] = result
        self.listener.solved(result)
        return result

    def is_ready_to_send(self, pending: PendingAnswer) -> bool:
        """Return whether an answer can go now. Part 2's must wait for its example to be checked."""
        if pending.part == 2 and pending.is_open and not self.submitter.refusal(pending):
            self._queue_part2_example(pending.jobs)
        return not self.scheduler.has_urgent_work

    def after_sending(self, pending: PendingAnswer) -> None:
        """Finalize the result, and check part 2's example if part 1's star has just revealed it."""
        if pending.part == 1 and pending.submission and pending.submission.accepted:
            self._queue_part2_example(pending.jobs)
        if len(self.jobs) == 1:
            self.listener.finalized(self.jobs[0].parts[pending.part])

    def _queue_part2_example(self, jobs: Sequence[Job]) -> None:
        for job in add_part2_example_once(jobs, self.listener):
            job.cases = self.inputs.examples(job.solver)
            done = {(result.label, result.expected) for result in job.examples if result.part == 2}
            new = [c.only(2) for c in job.cases if (c.label, c.expected.get(2)) not in done]
            worker = self._new_worker()
            results = steps.run_examples(job, worker, new)
            self.scheduler.add(Work(job, worker, results, is_urgent=True))

    def _is_missing_last_part(self, result: Result) -> bool:
        """Return whether this only says that a year's last day has no part 2, as is normal."""
        parts = events.parts(result.solver.year, result.solver.day)
        return result.status == "unsolved" and result.part not in (*parts, self.plan.part)

    def _new_worker(self) -> Worker:
        limits = self.plan.limits
        if self._has_many_days:
            limits = limits._replace(seconds=limits.seconds or DEFAULT_TIMEOUT, quiet=True)
        kind = InProcessWorker if self.plan.in_process else Worker
        return kind(limits, self.listener.lending_terminal)
