"""Day plugins, the first kind of solver: `yYYYY/dayDD.py` in the workspace or in a package."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from aoc import events, extensions, hookimpl
from aoc.errors import PluginError
from aoc.model import BUNDLED, DEFAULT, WORKSPACE, Case, Outcome, Solver
from aoc.solvers.failures import SOLVER_ERRORS, explain
from aoc.solvers.importer import FRAMEWORK, LOOSE_PACKAGE
from aoc.solvers.plugin import Plugin
from aoc.workspace import Workspace, day_files

KIND = "plugin"
GROUP = "aoc.solvers"
DAY_FILE = re.compile(r"y(\d{4})/day(\d\d)(?:_(\w+))?\.(?:py|toml)")


class Place(NamedTuple):
    """A package that holds `yYYYY/dayDD.py` files."""

    origin: str
    package: str
    folder: Path


BUNDLED_DAYS = Place(BUNDLED, "aoc.days", FRAMEWORK / "days")


@hookimpl
def aoc_find_solvers(workspace: Workspace, year: int | None, day: int | None) -> Iterator[Solver]:
    for place in places(workspace):
        yield from solvers_in(place, year, day)


@hookimpl
def aoc_run_solver(solver: Solver, case: Case) -> Iterator[Outcome] | None:
    return _run(solver, case) if solver.kind == KIND else None


def identify(path: Path) -> tuple[int, int, str] | None:
    """The year, day and solver name that a plugin's or an example file's path stands for."""
    match = DAY_FILE.fullmatch(f"{path.parent.name}/{path.name}")
    if not match or not events.exists(int(match[1]), int(match[2])):
        return None
    return int(match[1]), int(match[2]), match[3] or DEFAULT


def places(workspace: Workspace) -> Iterator[Place]:
    yield Place(WORKSPACE, LOOSE_PACKAGE, workspace.plugins)
    for entry in extensions.entry_points(GROUP):
        origin = extensions.origin(entry)
        with extensions.tolerating(origin):
            spec = find_spec(entry.value)
            if not (spec and spec.submodule_search_locations):
                raise PluginError(f"{entry.value!r}, under {GROUP}, is not an importable package")
            for folder in spec.submodule_search_locations:
                yield Place(origin, entry.value, Path(folder))
    if workspace.bundled:
        yield BUNDLED_DAYS


def solvers_in(place: Place, year: int | None = None, day: int | None = None) -> Iterator[Solver]:
    pattern = f"y{year or '*'}/day{f'{day:02}' if day else ''}*.py"
    for path in sorted(place.folder.glob(pattern)):
        if identity := identify(path):
            examples = day_files(place.folder, *identity[:2]).examples
            yield Solver(*identity, KIND, place.origin, (path,), examples, details=place.package)


def load(solver: Solver, case: Case) -> tuple[Plugin, dict[str, object]]:
    """A freshly imported plugin, and the case's parameters as it takes them."""
    path = solver.files[0]
    try:
        plugin = Plugin(str(solver.details), path)
    except ModuleNotFoundError as error:
        for dots, folder in (".", path.parent), ("..", path.parent.parent):
            if (folder / f"{error.name}.py").exists():
                advice = f"write `from {dots}{error.name} import ...`"
                raise PluginError(
                    f"{path}: {error.name}.py needs a relative import; {advice}"
                ) from None
        raise
    example = f"{case.label} of day{solver.day:02}.toml" if case.source == "example" else None
    return plugin, plugin.bind(case.params, example)


def _run(solver: Solver, case: Case) -> Iterator[Outcome]:
    try:
        plugin, params = load(solver, case)
    except SOLVER_ERRORS as error:
        failure = explain(error)._replace(kind="plugin")
        yield from (Outcome(part, failure=failure) for part in case.parts)
        return
    for part in case.parts:
        hook = f"part{part}"
        yield _run_part(plugin, part, case.text, params) if hook in plugin.hooks else Outcome(part)


def _run_part(plugin: Plugin, part: int, text: str, params: dict[str, object]) -> Outcome:
    start = perf_counter()
    try:
        data = plugin.parse(text, params)
        parsed = perf_counter()
        value = plugin.call(f"part{part}", data, params)
        return Outcome(part, value, perf_counter() - start, parsed - start)
    except SOLVER_ERRORS as error:
        return Outcome(part, seconds=perf_counter() - start, failure=explain(error))
