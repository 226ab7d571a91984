"""A run as the player sees it: lines as they come, a table at the end, or JSON."""

import sys
import time
from collections.abc import Sequence

import click

from aoc import events
from aoc.cli.views import lines, output
from aoc.cli.views.output import complain, paint, say
from aoc.engine.job import Job
from aoc.engine.plan import Listener, Plan
from aoc.engine.submitting import Submission
from aoc.model import Failure, Result, Solver
from aoc.site.tokens import HOW_TO_SET


class Report(Listener):
    """It tells each distinct error once, and keeps the exit status."""

    def __init__(self, as_json: bool, plan: Plan, as_table: bool = False) -> None:
        self.write_json = output.json_writer() if as_json else None
        self.plan = plan
        self.as_table = as_table
        self._told: set[str] = set()

    def started(self, job: Job) -> None:
        if self.as_table or self.write_json or job.is_broken:
            return
        solver = job.solver
        say(f"{solver.title} ({solver.name}, {solver.origin})", "bold")
        if solver.examples_path and not job.cases and self.plan.text is None:
            lack = f"for part {self.plan.part}" if self.plan.part else "to check"
            say(f"  no example {lack}; add one to {solver.examples_path}", "yellow")

    def solved(self, result: Result) -> None:
        if self.as_table:
            return
        failure = result.failure
        if not self.write_json and not (failure and failure.kind in ("plugin", "fetch")):
            lines.show_result(result)
        if failure:
            self.explain(failure)
        self._warn_of_flaw(result, f"part {result.part}")

    def settled(self, result: Result) -> None:
        if self.write_json:
            self.write_json(result.record()._asdict())

    def submitted(self, submission: Submission) -> None:
        click.echo(lines.submission_line(submission))

    def fail(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            complain(message)

    def note(self, message: str) -> None:
        output.note(message)

    def progress(self, label: str, done: int, total: int) -> None:
        output.show_progress(label, done, total)

    def confirm(self, question: str, unasked: bool) -> bool:
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            return unasked
        return click.confirm(paint(question, "yellow"), err=True)

    def wait(self, deadline: float) -> None:
        wanted = f"the site wants {events.clock(deadline - time.time())} before the next answer"
        self.note(f"{wanted}; waiting to send it then (Ctrl-C stops, and loses nothing)")
        output.count_down(deadline, "sending in")

    def explain(self, failure: Failure, where: str = "") -> None:
        """Say why a part has no answer."""
        if failure.traceback is None:
            self.fail(where + failure.message)
        elif failure.traceback not in self._told:
            self._told.add(failure.traceback)
            click.echo(paint(f"{where}\n{failure.traceback}".lstrip("\n"), None), err=True)

    def finish(self, jobs: Sequence[Job]) -> None:
        """What could not be shown as it came."""
        if self.as_table:
            if not self.write_json:
                from aoc.cli.views.summary import show_table

                show_table(jobs, self.plan)
            self.explain_all(jobs)
        elif jobs:
            self.advise_shrinking(jobs[0].solver, jobs[0].wrong_parts)

    def advise_shrinking(self, solver: Solver, wrong_parts: list[int]) -> None:
        if advice := lines.shrink_advice(solver, wrong_parts):
            say(advice, "dim")

    def explain_all(self, jobs: Sequence[Job]) -> None:
        for result in (result for job in jobs for result in job.results):
            where = f"{result.solver.title} ({result.solver.name})"
            case = f"{result.name or result.label}, part {result.part}"
            if result.failure:
                self.explain(result.failure, "" if result.failure.kind == "fetch" else f"{where}: ")
            elif result.failed:
                wrong = f"{lines.short_answer(result)} is {lines.verdict(result)}"
                complain(f"{where}, {case}: {wrong}")
            self._warn_of_flaw(result, f"{where}, {case}")

    def _warn_of_flaw(self, result: Result, what: str) -> None:
        """A run that submits says so in its refusal."""
        is_open = result.status == "unchecked" and result.source != "example"
        if is_open and result.answer and result.answer.flaw and not self.plan.submit:
            self.note(f"{what} could not be sent: {result.answer.flaw}")

    def no_token(self, jobs: Sequence[Job], flag: str | None) -> None:
        """`flag` is the one that cannot work without."""
        if all(job.is_broken and job.examples for job in jobs):
            return
        if any(job.examples for job in jobs):
            lack = "These are the examples' answers, not yours: there is no token. To set one,"
        else:
            lack = "There is no token, so no input of yours;"
        self.note(f"{lack} {HOW_TO_SET}.")
        if flag:
            self.fail(
                f"nothing was {'sent' if flag == '--submit' else 'learnt'}: {flag} needs a token"
            )

    def status(self, jobs: Sequence[Job]) -> int:
        return int(bool(self._told) or any(job.failed for job in jobs))
