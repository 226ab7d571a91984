"""The view of a watch on a terminal: a clean screen for each run, a footer, and a summary."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from time import strftime

import click

from aoc.cli.views.keys import Keys
from aoc.cli.views.lines import submission_line, why_advice
from aoc.cli.views.output import echo_wrapped, one_line, paint, say, terminal_width
from aoc.cli.views.report import Report
from aoc.cli.watch import summary
from aoc.cli.watch.files import WatchedFiles
from aoc.cli.watch.footer import Footer
from aoc.engine.plan import Plan
from aoc.engine.submit import Submission
from aoc.model import Failure, Result
from aoc.system import processes

RESET = "\x1b[0m\x1b[?25h"  # a solver may have left a colour on, or the cursor hidden
CLEAR = "\x1b[H\x1b[2J"  # what has scrolled away stays in the terminal's history
MAX_MESSAGES = 6


class Screen(Report):
    """Prints results as they come, and keeps messages for the summary, where they are seen."""

    def __init__(self, plan: Plan, keys: Keys, files: WatchedFiles) -> None:
        super().__init__(False, plan)
        self.keys, self.files = keys, files
        self.footer = Footer()
        self.messages: list[str] = []  # for the next summary
        self._kept_messages = 0  # so many of them are not about the current run
        self.is_lent = False  # a solver, or its debugger, is reading the terminal

    def fail(self, message: str) -> None:
        self.messages.append(paint(one_line(message), "red"))

    def note(self, message: str) -> None:
        self.messages.append(paint(one_line(message), "yellow"))

    def submitted(self, submission: Submission) -> None:
        self.messages.append(submission_line(submission))
        if submission.accepted and submission.part == 1:
            echo_wrapped(submission_line(submission))  # at once, as fetching part 2 takes a while

    def explain(self, failure: Failure, where: str = "") -> None:
        if failure.traceback:
            super().explain(failure, where)
        self.fail(where + summary.failure_line(failure))

    def advise(self, stuck: Result) -> None:
        self.note(why_advice(stuck.solver, stuck.part, bool(stuck.failure)))

    def editing(self, path: Path) -> AbstractContextManager[object]:
        return self.files.ignoring_changes_to(path)

    @contextmanager
    def lending_terminal(self) -> Iterator[None]:
        self.footer.hide()
        self.is_lent = True
        try:
            with self.keys.mode("as found"):
                yield
        finally:
            self.is_lent = False
            self.keys.take_all()  # they were meant for the debugger

    @contextmanager
    def open(self) -> Iterator[None]:
        """Leave the terminal tidy at the end of the `with` block, and during a Ctrl-Z."""
        try:
            with processes.around_ctrl_z(self._left_to_shell):
                yield
        finally:
            with suppress(OSError):  # the terminal has closed
                self.footer.hide()
                click.echo(RESET, nl=False)
                self._show_messages()

    def _left_to_shell(self) -> AbstractContextManager[None]:
        self.footer.hide()
        return self.keys.mode("as found")

    def keep_messages(self) -> None:
        """Make sure that the messages so far are shown, even if the current run is abandoned."""
        self._kept_messages = len(self.messages)

    def drop_messages_of_run(self) -> None:
        del self.messages[self._kept_messages :]

    def clear(self) -> None:
        self.footer.hide()
        click.echo(RESET + CLEAR, nl=False)

    def show_summary(self, title: str, lines: Sequence[str], offers: Sequence[str]) -> None:
        """Print a rule, the lines, the messages, and the offers. Each offer starts with its key."""
        self.footer.hide()
        click.echo(RESET)
        say(f"--- {title} at {strftime('%H:%M:%S')} ".ljust(terminal_width() - 1, "-"), "dim")
        for line in lines:
            echo_wrapped(line)
        self._show_messages()
        for row in _rows(offers):
            click.echo("   ".join(paint(offer[0], "bold") + offer[1:] for offer in row))

    def _show_messages(self) -> None:
        messages, self.messages = list(dict.fromkeys(self.messages)), []
        self._kept_messages = 0
        for message in messages[:MAX_MESSAGES]:
            echo_wrapped(message)
        if left := len(messages[MAX_MESSAGES:]):
            say(f"and {left} more, which a run without --watch shows", "dim")


def _rows(offers: Sequence[str]) -> list[list[str]]:
    """Split the offers into rows that fit the terminal."""
    rows: list[list[str]] = [[]]
    for offer in offers:
        if rows[-1] and len("   ".join([*rows[-1], offer])) >= terminal_width():
            rows.append([])
        rows[-1].append(offer)
    return rows
