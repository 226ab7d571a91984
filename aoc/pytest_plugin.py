"""Turn the examples in `yYYYY/dayDD.toml` into pytest tests of that day's solvers.

pytest's hooks are in `aoc/startup/_aoc_pytest.py`, which imports this module when it meets a day.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import pytest

from aoc.engine.listener import Listener
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import WORKSPACE, Case, Solver
from aoc.solvers import days
from aoc.solvers.catalog import Catalog
from aoc.solvers.importer import LOOSE_PACKAGE, forget_modules_in, restoring_interpreter
from aoc.workspace import Workspace, day_files, find_workspace

# An editable install of an older version names this module as the plugin. This keeps that working.
pytest_plugins = ["aoc.startup._aoc_pytest"]

Context = Callable[[], AbstractContextManager[None]]


def collect_day(path: Path, parent: pytest.Collector, context: Context) -> "DayFile | None":
    """Return the collector for a day's file, or None if there is no such day.

    `context` is entered whenever our code runs. It makes `import aoc` give this package.
    """
    if not days.identify(path):
        return None
    collector = DayFile.from_parent(parent, path=path)
    collector.context = context
    return collector


class DayFile(pytest.File):
    """Collects one test for each solver, example and part of a day."""

    context: Context

    def collect(self) -> list[pytest.Item]:
        with self.context():
            return list(self._items())

    def _items(self) -> Iterator[pytest.Item]:
        identity = days.identify(self.path)
        assert identity
        year, day, _ = identity
        try:
            solvers = _solvers(self.path.parent.parent, year, day)
            examples = load_examples(day_files(self.path.parent.parent, year, day).examples)
        except AocError as error:  # fail one test: an error here would stop all the other days
            yield self._item("examples", partial(pytest.fail, str(error), pytrace=False))
            return
        checks = [
            (f"{solver.name}-{case.label.replace(' ', '')}-part{part}", solver, case.only(part))
            for solver in solvers
            if self.path.suffix == ".toml" or self.path == solver.path
            for case in examples
            for part, expected in case.expected.items()
            if expected is not None
        ]
        for name, solver, case in checks:
            yield self._item(name, partial(_check, solver, case))
        if not checks:
            missing = "no example" if solvers else "no solver"
            yield self._item("examples", partial(pytest.skip, f"{year} day {day} has {missing}"))

    def _item(self, name: str, check: Callable[[], object]) -> pytest.Item:
        item = ExampleItem.from_parent(self, name=name)
        item.check, item.context = check, self.context
        return item


class ExampleItem(pytest.Item):
    """One test. It runs in pytest's process, so that debuggers and coverage tools work."""

    check: Callable[[], object]
    context: Context

    def runtest(self) -> None:
        with self.context(), restoring_interpreter():
            self.check()

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.parent.name}/{self.path.stem} {self.name}"


def _solvers(folder: Path, year: int, day: int) -> list[Solver]:
    """Return the day's plugins in this folder and, if it is in a workspace, its scripts too."""
    for package in days.day_packages(Workspace(folder)):
        if package.folder == folder:
            return list(days.solvers_in(package, year, day))
    workspace = find_workspace(folder.parent)
    if workspace.plugins != folder:
        return list(days.solvers_in(days.DayPackage(WORKSPACE, LOOSE_PACKAGE, folder), year, day))
    return [s for s in Catalog(workspace).solvers(year, day) if s.origin == WORKSPACE]


def _check(solver: Solver, case: Case) -> None:
    """Run one part of one example, and fail or skip the test unless the answer is right."""
    if solver.kind == days.KIND and solver.origin == WORKSPACE and solver.path:
        forget_modules_in(solver.path.parents[2])  # the player's own tests may have changed them
    plan = Plan(case.parts[0], examples=[case], in_process=True)
    [job] = Pipeline(plan, Listener()).run([solver], [])
    result = job.results[0]
    if result.failure:
        pytest.fail(result.failure.traceback or result.failure.message, pytrace=False)
    if result.answer is None:
        pytest.skip(f"{solver.title} part {result.part} is not solved yet")
    if result.failed:
        where = f"{case.name or case.label}, part {result.part}"
        pytest.fail(f"{where}: got {result.answer.text}, expected {result.expected}", pytrace=False)
