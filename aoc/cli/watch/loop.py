"""The runs of a watch and the events that they cause, and the loop of a watch with no keys."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from time import monotonic, strftime
from typing import NamedTuple

from aoc.cli.choice import Selection
from aoc.cli.options import read_input
from aoc.cli.views.output import json_stream
from aoc.cli.views.report import Report
from aoc.cli.watch.files import WatchedFiles
from aoc.engine.agreement import agreed_answers
from aoc.engine.job import Job
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker import DebuggerQuit
from aoc.engine.worker.supervisor import TICK
from aoc.errors import AocError
from aoc.model import Result
from aoc.site.account import Account
from aoc.solvers.days import day_packages
from aoc.system import console


class WatchOptions(NamedTuple):
    """What the command line says that each run should do."""

    selection: Selection
    plan: Plan
    accounts: Callable[[], list[Account]] | None = None  # None runs only the examples
    input_file: str | None = None
    keeps_screen: bool = False  # the first run does not clear the screen


class Event(Enum):
    """What can happen in a watch, apart from a result and a key."""

    SAVED = auto()  # a watched file was saved
    RUN_ENDED = auto()
    TICK = auto()  # a moment has passed


class Runner:
    """Starts and stops the runs of a watch, and turns what happens into events."""

    def __init__(self, options: WatchOptions, view: Report, files: WatchedFiles) -> None:
        self.options, self.view, self.files = options, view, files
        self.pipeline = Pipeline(options.plan, view)
        self.is_running = False
        self._is_first_run, self._lacks_token = True, False
        self._files_checked_at = monotonic()

    @property
    def job(self) -> Job | None:
        """The job of the latest run, unless that had several and is shown as a table."""
        jobs = self.pipeline.jobs
        return jobs[0] if jobs and not self.view.as_table else None

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.pipeline.scheduler.__exit__(kind, error, traceback)

    def accounts(self) -> list[Account]:
        """Return the accounts to run for. They are looked up anew, as a token can be renewed."""
        return self.options.accounts() if self.options.accounts else []

    def start(self, skip_input_if_example_fails: bool = False, examples_only: bool = False) -> None:
        """Stop the current run, and start a new one with the files as they are now."""
        self.stop()
        options, view = self.options, self.view
        view.errors.clear()
        self.pipeline, self.is_running = Pipeline(options.plan, view), True
        with self.reporting_errors():
            solvers = options.selection.solvers(view.fail)
            self.files.add_solvers(options.selection.workspace, solvers)
            accounts = [] if examples_only else self.accounts()
            view.as_table = options.selection.is_many or len(solvers) > 1 or len(accounts) > 1
            view.plan = options.plan._replace(
                text=None if examples_only else read_input(options.input_file),
                skip_input_if_example_fails=skip_input_if_example_fails and not view.as_table,
                check=options.plan.check and self._is_first_run,  # the site is asked only once
            )
            self._is_first_run = False
            self._lacks_token = bool(options.accounts) and not (
                accounts or options.input_file or examples_only
            )
            self.pipeline = Pipeline(view.plan, view)
            self.pipeline.start(solvers, accounts)
        self._files_checked_at = monotonic()

    def stop(self) -> str | None:
        """Stop the current run. If a solver was running, return words that say where it was."""
        self.is_running = False
        return self.pipeline.scheduler.stop()

    def next_event(self) -> Event | Result:
        """Wait a moment, and return what has happened."""
        if not self.is_running or monotonic() - self._files_checked_at >= TICK:
            if self.files.take_save():
                return Event.SAVED
            self._files_checked_at = monotonic()
            if warning := self.files.take_warning():
                self.view.note(warning)
        if self.pipeline.scheduler.queue:
            self.is_running = True  # part 2's example can be queued after a run has ended
            with self.reporting_errors():
                return self.pipeline.next_result() or Event.TICK
            self.pipeline.scheduler.stop()
            self.pipeline.jobs = self.pipeline.jobs if self.job else []
        if not self.is_running:
            return Event.TICK
        self.is_running = False
        with self.reporting_errors():
            self._finish()
        return Event.RUN_ENDED

    @contextmanager
    def reporting_errors(self, prefix: str = "") -> Iterator[None]:
        """Show an error instead of raising it, so that the watch goes on."""
        try:
            yield
        except DebuggerQuit:
            self.view.note("stopped")
        except BrokenPipeError:
            raise
        except (AocError, OSError) as error:
            self.view.fail(f"{prefix}{error}")

    def _finish(self) -> None:
        jobs = self.pipeline.jobs
        if not jobs:
            return
        if len(jobs) > 1:
            agreed_answers(jobs, self.view.plan, self.view)  # reports solvers that disagree
        self.view.finish(jobs)
        if self._lacks_token:
            self.view.no_token(jobs, None)


def watch_files(options: WatchOptions) -> WatchedFiles:
    """Start watching the files of the workspace, and that of --input."""
    workspace = options.selection.workspace
    has_days = any(package.folder.is_dir() for package in day_packages(workspace))
    if not has_days and "scripts" not in workspace.tables:
        raise AocError(f"there is no {workspace.plugins} to watch; `aoc new YEAR DAY` makes it")
    return WatchedFiles(workspace, [Path(options.input_file)] if options.input_file else [])


class PlainWatch:
    """A watch for a pipe or for --json. It prints each run as `aoc run` does, and sends nothing."""

    def __init__(self, options: WatchOptions, as_json: bool) -> None:
        self._output = (json_stream() if as_json else sys.stdout).fileno()
        self.view = Report(as_json, options.plan)
        self.runner = Runner(options, self.view, watch_files(options))

    def run(self) -> None:
        """Run after each save, until Ctrl-C or until nobody reads the output."""
        with self.runner:
            event: Event | Result = Event.SAVED
            while not console.has_no_reader(self._output):
                match event:
                    case Event.SAVED:
                        self.view.note(
                            f"--- {strftime('%H:%M:%S')}, watching for saves (Ctrl-C ends)"
                        )
                        self.runner.start()
                    case Result():
                        self.view.finalized(event)
                event = self.runner.next_event()
        self.view.note("interrupted: nothing reads the output any more")
