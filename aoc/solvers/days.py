"""Find and run day plugins: files named `yYYYY/dayDD.py`, in the workspace or in a package."""

import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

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


class DayPackage(NamedTuple):
    """A package that holds `yYYYY/dayDD.py` files."""

    origin: str
    package: str
    folder: Path


BUNDLED_DAYS = DayPackage(BUNDLED, "aoc.days", FRAMEWORK / "days")


@hookimpl
def aoc_find_solvers(workspace: Workspace, year: int | None, day: int | None) -> Iterator[Solver]:
    for package in day_packages(workspace):
        yield from solvers_in(package, year, day)


@hookimpl
def aoc_check_solver(solver: Solver, case: Case) -> None:
    if solver.kind == KIND:
        load(solver, case)


@hookimpl
def aoc_run_solver(solver: Solver, case: Case) -> Iterator[Outcome] | None:
    return _run(solver, case) if solver.kind == KIND else None


def identify(path: Path) -> tuple[int, int, str] | None:
    """Return the year, day and solver name in the path of a plugin or an example file."""
    match = DAY_FILE.fullmatch(f"{path.parent.name}/{path.name}")
    if not match or not events.exists(int(match[1]), int(match[2])):
        return None
    return int(match[1]), int(match[2]), match[3] or DEFAULT


def day_packages(workspace: Workspace) -> Iterator[DayPackage]:
    """Yield the workspace's `plugins/`, then each installed package of days, then our own."""
    yield DayPackage(WORKSPACE, LOOSE_PACKAGE, workspace.plugins)
    for entry in extensions.entry_points(GROUP):
        origin = extensions.origin(entry)
        with extensions.tolerating(origin):
            with extensions.printing_to_stderr():  # this imports the packages above it
                spec = find_spec(entry.value)
            if not (spec and spec.submodule_search_locations):
                raise PluginError(f"{entry.value!r}, under {GROUP}, is not an importable package")
            for folder in spec.submodule_search_locations:
                yield DayPackage(origin, entry.value, Path(folder))
    if workspace.bundled:
        yield BUNDLED_DAYS


def solvers_in(
    source: DayPackage, year: int | None = None, day: int | None = None
) -> Iterator[Solver]:
    """Yield the solvers in a package, or only those of one year or day."""
    pattern = f"y{year or '*'}/day{f'{day:02}' if day else ''}*.py"
    for path in sorted(source.folder.glob(pattern)):
        is_test_module = path.stem.endswith("_test") and b"hookimpl" not in path.read_bytes()
        if (identity := identify(path)) and not is_test_module:
            examples = day_files(source.folder, *identity[:2]).examples
            yield Solver(*identity, KIND, source.origin, (path,), examples, details=source.package)


def bundled_solver(year: int, day: int) -> Solver | None:
    """Return the day's bundled solver, even if the settings or the player's own solver hide it."""
    solvers = solvers_in(BUNDLED_DAYS, year, day)
    return next((solver for solver in solvers if solver.name == DEFAULT), None)


def load(solver: Solver, case: Case) -> tuple[Plugin, dict[str, object]]:
    """Import a plugin afresh. Return it, and the values of the case's parameters."""
    try:
        plugin = Plugin(str(solver.details), solver.files[0])
    except ModuleNotFoundError as error:
        from aoc.solvers.advice import import_advice

        if advice := import_advice(solver, error):
            raise PluginError(advice) from None
        raise
    path = solver.examples_path
    example = f"{case.label} of {path.name}" if case.source == "example" and path else None
    return plugin, plugin.bind(case.params, example)


def require_visualize(solver: Solver, case: Case) -> None:
    """Raise a PluginError unless the solver is a plugin with a `visualize` hook."""
    if solver.kind != KIND:
        raise PluginError(f"the solver {solver.name} has no visualize hook; choose another")
    if "visualize" not in load(solver, case)[0].hooks:
        raise PluginError(f"{solver.path} has no visualize hook; add one that yields Frames")


def visualize(solver: Solver, case: Case) -> Iterable[Any] | None:
    """Import a plugin afresh, and return what its `visualize` hook returns."""
    plugin, params = load(solver, case)
    frames: Iterable[Any] | None = plugin.call("visualize", plugin.parse(case.text, params), params)
    return frames


def _run(solver: Solver, case: Case) -> Iterator[Outcome]:
    try:
        plugin, params = load(solver, case)
    except SOLVER_ERRORS as error:
        failure = explain(error)._replace(kind="plugin")
        yield from (Outcome(part, failure=failure) for part in case.parts)
        return
    for part in case.parts:
        if f"part{part}" in plugin.hooks:
            yield _run_part(solver, plugin, part, case, params)
        else:
            yield Outcome(part)


def _run_part(
    solver: Solver, plugin: Plugin, part: int, case: Case, params: dict[str, object]
) -> Outcome:
    unfilled = None
    if plugin.has_none_default:
        from aoc.solvers.advice import parameter_advice

        unfilled = parameter_advice(solver, part, params)
    start = perf_counter()
    try:
        data = plugin.parse(case.text, params)
        parsed = perf_counter()
        value = plugin.call(f"part{part}", data, params)
        # None does not always raise an error: `lines[:None]` quietly gives all the lines.
        doubt = unfilled if case.source == "puzzle" and value is not None else None
        return Outcome(part, value, perf_counter() - start, parsed - start, doubt=doubt)
    except SOLVER_ERRORS as error:
        seconds, failure = perf_counter() - start, explain(error)
        from aoc.solvers.advice import import_advice

        advice = import_advice(solver, error)
        if unfilled and isinstance(error, TypeError) and "NoneType" in str(error):
            advice = f"{unfilled} (TypeError: {error})"
        if advice:
            failure = failure._replace(kind="input", message=advice, traceback=None)
        return Outcome(part, seconds=seconds, failure=failure)
