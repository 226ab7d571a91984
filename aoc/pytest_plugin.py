"""Makes plain `pytest` check every `yYYYY/dayDD.toml` against the day's solvers."""

from collections.abc import Callable, Iterator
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
from aoc.solvers.importer import LOOSE_PACKAGE
from aoc.workspace import Workspace, day_files, find_workspace


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Collect a day through its example file, or through its solver while it has none."""
    identity = days.identify(file_path)
    if identity is None:
        return None
    if file_path.suffix == ".py":
        has_examples = day_files(file_path.parent.parent, *identity[:2]).examples.exists()
        if has_examples or parent.session.isinitpath(file_path):
            return None
    return DayFile.from_parent(parent, path=file_path)


def pytest_pycollect_makemodule(
    module_path: Path, parent: pytest.Collector
) -> pytest.Collector | None:
    """A solver that is named on the command line would be imported as a module of tests."""
    return DayFile.from_parent(parent, path=module_path) if days.identify(module_path) else None


class DayFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        identity = days.identify(self.path)
        assert identity
        year, day, _ = identity
        try:
            solvers = _solvers(self.path.parent.parent, year, day)
            examples = load_examples(day_files(self.path.parent.parent, year, day).examples)
        except AocError as error:  # a failing item, as an error here would stop every other day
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
            lack = "no example" if solvers else "no solver"
            yield self._item("examples", partial(pytest.skip, f"{year} day {day} has {lack}"))

    def _item(self, name: str, check: Callable[[], object]) -> pytest.Item:
        item = ExampleItem.from_parent(self, name=name)
        item.check = check
        return item


class ExampleItem(pytest.Item):
    check: Callable[[], object]

    def runtest(self) -> None:
        self.check()

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.parent.name}/{self.path.stem} {self.name}"


def _solvers(folder: Path, year: int, day: int) -> list[Solver]:
    """The plugins in that folder and, if it is a workspace's, the solvers of other kinds."""
    for place in days.day_packages(Workspace(folder)):
        if place.folder == folder:
            return list(days.solvers_in(place, year, day))
    workspace = find_workspace(folder.parent)
    if workspace.plugins != folder:
        return list(days.solvers_in(days.DayPackage(WORKSPACE, LOOSE_PACKAGE, folder), year, day))
    return [s for s in Catalog(workspace).solvers(year, day) if s.origin == WORKSPACE]


def _check(solver: Solver, case: Case) -> None:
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
