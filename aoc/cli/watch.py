"""`--watch`: a run after each save. The player's code is only ever imported by workers."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import strftime

from watchfiles import watch

from aoc.cli import options
from aoc.cli.choice import Selection
from aoc.cli.views.output import note
from aoc.cli.views.report import Report
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.errors import AocError
from aoc.site.account import Account
from aoc.solvers.days import places

QUIET_MS = 20  # an editor's save is several events; a run starts when they have paused this long


class Saved(Exception):
    """A file changed in the middle of a run."""


class Watch:
    def __init__(
        self,
        selection: Selection,
        plan: Plan,
        accounts: Callable[[], list[Account]] | None,  # None: the examples alone
        input_file: str | None,
        as_json: bool,
    ) -> None:
        self.selection, self.plan, self.accounts = selection, plan, accounts
        self.input_file = input_file
        self.report = Report(as_json, plan, selection.is_many or selection.every)

    def run(self) -> int:
        """Until Ctrl-C."""
        folders = [p.folder for p in places(self.selection.workspace) if p.folder.is_dir()]
        if not folders:
            plugins = self.selection.workspace.plugins
            raise AocError(f"there is no {plugins} to watch; `aoc new YEAR DAY` makes it")
        file = Path(self.input_file).resolve() if self.input_file else None
        batches = watch(
            *folders, watch_filter=_matters, step=QUIET_MS, rust_timeout=1, yield_on_timeout=True
        )
        stamp = 0

        def has_changed() -> bool:
            nonlocal stamp
            old, stamp = stamp, file.stat().st_mtime_ns if file and file.exists() else 0
            return bool(next(batches)) or stamp != old

        def tick() -> None:
            if has_changed():
                raise Saved

        vars(self.report)["tick"] = tick
        with suppress(KeyboardInterrupt):
            has_changed()
            while True:
                with suppress(Saved):
                    self._run_once()
                    while True:
                        tick()
        return 0

    def _run_once(self) -> None:
        note(f"--- {strftime('%H:%M:%S')}, watching for saves (Ctrl-C ends)")
        self.report._told.clear()
        try:
            plan = self.plan._replace(text=options.read_input(self.input_file))
            solvers = self.selection.solvers(self.report.fail)
            accounts = self.accounts() if self.accounts else []
            self.report.finish(Pipeline(plan, self.report).run(solvers, accounts))
        except AocError as error:
            self.report.fail(str(error))


def _matters(_change: object, name: str) -> bool:
    path = Path(name)
    return path.suffix in (".py", ".toml") and not path.name.startswith((".", "#"))
