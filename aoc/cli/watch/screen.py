"""A watch on a terminal: a clean screen for each run, a clock while it lasts, and a summary."""

import os
from collections.abc import Sequence
from time import monotonic, strftime

import click

from aoc import events
from aoc.cli.views.lines import submission_line
from aoc.cli.views.output import one_line, paint, say
from aoc.cli.watch import recap
from aoc.cli.watch.footer import Footer
from aoc.cli.watch.loop import Watch, Work
from aoc.engine.job import Job
from aoc.engine.submitting import Submission
from aoc.model import Failure, Result

PLAIN = "\x1b[0m\x1b[?25h"  # a solver may have left a colour on, or the cursor hidden
CLEAR = "\x1b[H\x1b[2J"  # what has scrolled away stays in the terminal's history
SLOW = 0.5  # seconds after which a part gets a clock
MOST_REMARKS = 6


class Screen(Watch):
    """Errors, notes and verdicts are kept for the summary, where no print can bury them."""

    def __init__(self, work: Work) -> None:
        super().__init__(work, as_json=False)
        self.footer = Footer()
        self.job: Job | None = None  # unless the run is a table of several
        self.remarks: list[str] = []
        self._root = work.selection.workspace.root
        self._since = monotonic()

    def clear(self) -> None:
        self.footer.hide()
        click.echo(PLAIN + CLEAR, nl=False)
        self._since = monotonic()

    def leave(self) -> None:
        self.footer.hide()
        click.echo(PLAIN, nl=False)
        self.show_remarks()

    def show_clock(self, keys: Sequence[str]) -> None:
        if (seconds := monotonic() - self._since) >= SLOW:
            what = recap.running(self.job, self.plan) if self.job else "running"
            time = f"{seconds:.1f}s" if seconds < 60 else events.clock(int(seconds))
            self.footer.show(f" {'   '.join([f'{what}: {time}', *keys])} ")

    def show_summary(self) -> None:
        self.footer.hide()
        title = f"{self.job.solver.title} at " if self.job else ""
        rule = f"--- {title}{strftime('%H:%M:%S')} ".ljust(os.get_terminal_size().columns - 1, "-")
        click.echo(PLAIN)
        say(rule, "dim")
        if self.job and self.job.results and not self.job.is_broken:
            for part in recap.parts(self.job, self.plan):
                click.echo(recap.part_line(self.job, self.plan, part))
        self.show_remarks()

    def show_remarks(self) -> None:
        remarks = list(dict.fromkeys(self.remarks))
        self.remarks.clear()
        for remark in remarks[:MOST_REMARKS]:
            click.echo(remark)
        if left := len(remarks[MOST_REMARKS:]):
            say(f"and {left} more, which a run without --watch shows", "dim")

    def started(self, job: Job) -> None:
        self.job = None if self.as_table else job
        super().started(job)

    def solved(self, result: Result) -> None:
        super().solved(result)
        if self.job:
            self._since = monotonic()

    def submitted(self, submission: Submission) -> None:
        line = submission_line(submission).replace("  ", "", 1)
        click.echo(line)  # at once, as fetching part 2 takes a while
        self.remarks.append(line)

    def explain(self, failure: Failure, where: str = "") -> None:
        if failure.traceback:
            super().explain(failure, where)
        self.fail(where + recap.failure_line(failure, self._root))

    def fail(self, message: str) -> None:
        self.remarks.append(paint(one_line(message), "red"))

    def note(self, message: str) -> None:
        self.remarks.append(paint(one_line(message), "yellow"))
