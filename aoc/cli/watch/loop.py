"""Run, wait for a save, and run again. This is all of a watch that has no terminal."""

import os
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from time import monotonic, strftime
from typing import NamedTuple, NoReturn

from aoc.cli import options
from aoc.cli.choice import Selection
from aoc.cli.views.report import Report
from aoc.cli.watch.saves import Saves
from aoc.engine.job import Job
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker.supervisor import TICK, Stopped
from aoc.errors import AocError
from aoc.site.account import Account
from aoc.solvers.days import places


class Work(NamedTuple):
    """What each run does."""

    selection: Selection
    plan: Plan
    accounts: Callable[[], list[Account]] | None = None  # None: the examples alone
    input_file: str | None = None


class Again(Exception):
    """Drop what is going on, and start a new run."""


class Watch(Report):
    def __init__(self, work: Work, as_json: bool) -> None:
        self._output = os.dup(1)  # before JSON takes it
        super().__init__(as_json, work.plan._replace(submit=False))
        self.work = work
        workspace = work.selection.workspace
        self.root = workspace.root
        has_days = any(place.folder.is_dir() for place in places(workspace))
        if not has_days and "scripts" not in workspace.tables:
            raise AocError(f"there is no {workspace.plugins} to watch; `aoc new YEAR DAY` makes it")
        self.saves = Saves(workspace, [Path(work.input_file)] if work.input_file else [])
        self._polled = monotonic()

    def forever(self) -> NoReturn:
        while True:
            with suppress(Again):
                self.run()
                while True:
                    self.rest()

    def run(self) -> None:
        self.note(f"--- {strftime('%H:%M:%S')}, watching for saves (Ctrl-C ends)")
        self.solve()

    def rest(self) -> None:
        """One short wait between runs."""
        self.poll()

    def solve(self) -> None:
        self._told.clear()
        with self.telling_faults():
            jobs = self._run_pipeline()
            self.finish(jobs)
            if self.work.accounts and not self.work.input_file and not jobs[0].account:
                self.no_token(jobs, None)

    @contextmanager
    def telling_faults(self, what: str = "") -> Iterator[None]:
        """Whatever goes wrong is told, and the watch goes on."""
        try:
            yield
        except Stopped as stop:
            self.note(": ".join(["stopped", *stop.args]))
        except BrokenPipeError:
            raise
        except (AocError, OSError) as error:
            self.fail(f"{what}{error}")

    def _run_pipeline(self) -> list[Job]:
        selection = self.work.selection
        solvers = selection.solvers(self.fail)
        self.saves.add_solvers(selection.workspace, solvers)
        accounts = self.work.accounts() if self.work.accounts else []
        self.as_table = selection.is_many or len(solvers) > 1 or len(accounts) > 1
        plan = self.plan._replace(
            text=options.read_input(self.work.input_file),
            gate=self.plan.gate and not self.as_table,
        )
        self.plan = plan._replace(check=False)  # the site is asked once, not on every save
        self._polled = monotonic()
        return Pipeline(plan, self).run(solvers, accounts)

    def poll(self) -> None:
        """Raise `Again` after a save. It takes a moment."""
        if _has_no_reader(self._output):
            raise KeyboardInterrupt("nothing reads the output any more")
        if self.saves.is_saved():
            raise Again
        self._polled = monotonic()

    def tick(self) -> None:
        if monotonic() - self._polled >= TICK:
            self.poll()

    def editing(self, path: Path) -> AbstractContextManager[object]:
        return self.saves.own_edit(path)


def _has_no_reader(output: int) -> bool:
    """On Windows, only the next write finds out."""
    if sys.platform == "win32":
        return False
    poller = select.poll()
    poller.register(output, select.POLLOUT)
    return any(state & (select.POLLERR | select.POLLHUP) for _, state in poller.poll(0))
