"""Makes plain `pytest` check every `yYYYY/dayDD.toml` against the solvers beside it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pytest

from aoc.discovery import BUNDLED, LOOSE_PACKAGE, Catalog, Place, Solver, identify, solvers_in
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.results import Case
from aoc.runner import run
from aoc.workspace import Workspace


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Collect a day through its example file, or through its solver while it has none."""
    identity = identify(file_path)
    if identity is None:
        return None
    if file_path.suffix == ".py" and file_path.with_name(f"day{identity[1]:02}.toml").exists():
        return None
    return DayFile.from_parent(parent, path=file_path)


class DayFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        identity = identify(self.path)
        assert identity
        year, day, _ = identity
        solvers = list(solvers_in(_place(self.path.parent.parent), year, day))
        try:
            examples = load_examples(self.path.with_name(f"day{day:02}.toml"))
        except AocError as error:  # a failing item, as an error here would stop every other day
            yield self._item("examples", partial(pytest.fail, str(error), pytrace=False))
            return
        checks = [
            (f"{solver.name}-{case.label.replace(' ', '')}-part{part}", solver, case.only(part))
            for solver in solvers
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


def _place(folder: Path) -> Place:
    for place in BUNDLED, *Catalog(Workspace(folder)).installed:
        if place.folder == folder:
            return place
    return Place("workspace", LOOSE_PACKAGE, folder)


def _check(solver: Solver, case: Case) -> None:
    [result] = run(solver, case)
    if result.failure:
        pytest.fail(result.failure.traceback or result.failure.message, pytrace=False)
    if result.answer is None:
        pytest.skip(f"{solver.title} part {result.part} is not solved yet")
    if result.failed:
        where = f"{case.name or case.label}, part {result.part}"
        pytest.fail(f"{where}: got {result.answer.text}, expected {result.expected}", pytrace=False)
