"""Show a run to the player: as a line for each result, as a table at the end, or as JSON."""

import sys
import time
from collections.abc import Sequence

import click

from aoc import events
from aoc.cli.views import lines, output
from aoc.cli.views.output import complain, echo_wrapped, one_line, paint, say_wrapped
from aoc.engine.job import Job
from aoc.engine.listener import Listener, Question
from aoc.engine.plan import Plan
from aoc.engine.submit import Submission
from aoc.model import Failure, Result
from aoc.site.tokens import HOW_TO_SET


class Report(Listener):
    """Prints what happens in a run. It shows each distinct error only once."""

    def __init__(self, as_json: bool, plan: Plan, as_table: bool = False) -> None:
        self.write_json = output.json_writer() if as_json else None
        self.plan = plan
        self.as_table = as_table
        self.errors: set[str] = set()  # those shown so far

    def started(self, job: Job) -> None:
        if self.as_table or self.write_json or job.is_broken:
            return
        solver = job.solver
        say_wrapped(lines.heading(solver), "bold")
        if solver.examples_path and not job.cases and self.plan.text is None:
            which = f"for part {self.plan.part}" if self.plan.part else "to check"
            say_wrapped(f"  no example {which}; add one to {solver.examples_path}", "yellow")

    def solved(self, result: Result) -> None:
        if self.as_table:
            return
        failure = result.failure
        if not self.write_json and not (failure and failure.kind in ("plugin", "fetch")):
            lines.show_result(result)
        if failure:
            self.explain(failure)
        self._warn_if_unsendable(result, f"part {result.part}")

    def finalized(self, result: Result) -> None:
        if self.write_json:
            self.write_json(result.record()._asdict())

    def submitted(self, submission: Submission) -> None:
        echo_wrapped(f"  {lines.submission_line(submission)}")

    def fail(self, message: str) -> None:
        if message not in self.errors:
            self.errors.add(message)
            complain(message)

    def note(self, message: str) -> None:
        output.note(message)

    def progress(self, label: str, done: int, total: int) -> None:
        output.show_progress(label, done, total)

    def confirm(self, question: str, default: bool) -> bool:
        if not _can_ask():
            return default
        return click.confirm(_prompt(question), err=True)

    def choose(self, question: Question) -> str | None:
        if len(question.values) == 1:
            return question.values[0] if self.confirm(question.text, default=False) else None
        if not _can_ask():
            return None
        click.echo(_prompt(question.text), err=True)
        choices = lines.lettered(question.values)
        for letter, value in choices.items():
            click.echo(f"  {letter}) {one_line(value)}", err=True)
        reply = click.prompt("Its letter, or Enter for none", "", show_default=False, err=True)
        return choices.get(reply.strip().lower())

    def wait(self, deadline: float) -> None:
        wanted = f"the site wants {events.clock(deadline - time.time())} before the next answer"
        self.note(f"{wanted}; waiting to send it then (Ctrl-C stops, and loses nothing)")
        output.count_down(deadline, "sending in")

    def explain(self, failure: Failure, where: str = "") -> None:
        """Say why a part has no answer."""
        if failure.traceback is None:
            self.fail(where + failure.message)
        elif failure.traceback not in self.errors:
            self.errors.add(failure.traceback)
            click.echo(paint(f"{where}\n{failure.traceback}".lstrip("\n"), None), err=True)

    def finish(self, jobs: Sequence[Job]) -> None:
        """Print what belongs at the end of a run: the table, or advice for a stuck player."""
        if self.as_table:
            if not self.write_json:
                from aoc.cli.views.summary import show_table

                show_table(jobs, self.plan)
            self.explain_all(jobs)
        elif jobs and (stuck := lines.stuck_parts(jobs[0].parts)):
            self.advise(stuck[0])

    def advise(self, stuck: Result) -> None:
        """Point to `aoc why`. Under --json, the only messages are errors and warnings."""
        if not self.write_json and stuck.source == "puzzle":
            say_wrapped(lines.why_advice(stuck.solver, stuck.part, bool(stuck.failure)), "dim")

    def explain_all(self, jobs: Sequence[Job]) -> None:
        """Say what went wrong in each job, naming its day and solver."""
        for result in (result for job in jobs for result in job.results):
            where = f"{result.solver.title} ({result.solver.name})"
            case = f"{result.name or result.label}, part {result.part}"
            if result.failure:
                self.explain(result.failure, "" if result.failure.kind == "fetch" else f"{where}: ")
            elif result.failed:
                wrong = f"{lines.short_answer(result)} is {lines.verdict(result)}"
                complain(f"{where}, {case}: {wrong}")
            self._warn_if_unsendable(result, f"{where}, {case}")

    def _warn_if_unsendable(self, result: Result, what: str) -> None:
        """Warn of an answer that we would refuse to send. With --submit, the refusal says it."""
        is_open = result.status == "unchecked" and result.source != "example"
        if is_open and result.answer and not self.plan.submit:
            if result.answer.flaw:
                self.note(f"{what} could not be sent: {result.answer.flaw}")
            elif result.doubt:
                self.note(f"{what} is not certain: {result.doubt}")

    def no_token(self, jobs: Sequence[Job], flag: str | None) -> None:
        """Say that there is no token. That is an error if `flag`, which needs one, was given."""
        if all(job.is_broken and job.examples for job in jobs):
            return
        if any(job.examples for job in jobs):
            start = "These are the examples' answers, not yours: there is no token. To set one,"
        else:
            start = "There is no token, so your input cannot be fetched;"
        self.note(f"{start} {HOW_TO_SET}.")
        if flag:
            done = "sent" if flag == "--submit" else "checked"
            self.fail(f"nothing was {done}: {flag} needs a token")

    def status(self, jobs: Sequence[Job]) -> int:
        """Return the exit status: 1 if an error was shown or a job failed, and otherwise 0."""
        return int(bool(self.errors) or any(job.failed for job in jobs))


def _can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def _prompt(question: str) -> str:
    return "\n".join(output.wrap(paint(one_line(question), "yellow"), output.terminal_width() - 9))
