"""Solver and Case to Results. No printing and no network."""

import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from time import perf_counter

from aoc.answers import to_answer
from aoc.discovery import BUNDLED, Solver
from aoc.errors import InputError
from aoc.importer import forget
from aoc.plugin import Plugin, PluginError
from aoc.results import Case, Failure, Result, failed_parts

SOLVER_ERRORS = (Exception, SystemExit)


def run(solver: Solver, *cases: Case) -> Iterator[Result]:
    """Each part's result as soon as it is known. Nothing that a solver raises gets out."""
    for case in cases:
        if case.expected:
            yield from _run_plugin(solver, case) if solver.path else _run_aocd_style(solver, case)


def load(solver: Solver, case: Case) -> tuple[Plugin, dict[str, object]]:
    """A freshly imported plugin, and the case's parameters as it takes them."""
    assert solver.path
    plugin = Plugin(solver.package, solver.path)
    is_example = case.source == "example"
    example = f"{case.label} of day{solver.day:02}.toml" if is_example else None
    return plugin, plugin.bind(case.params, example)


def check_loads(solver: Solver, case: Case) -> list[Result]:
    """The failures of a plugin that cannot be loaded, found without running a part."""
    try:
        load(solver, case)
    except SOLVER_ERRORS as error:
        return _not_loaded(error, solver, case)
    return []


def _not_loaded(error: BaseException, solver: Solver, case: Case) -> list[Result]:
    return failed_parts(solver, case, explain(error, solver, case)._replace(kind="plugin"))


def _run_plugin(solver: Solver, case: Case) -> Iterator[Result]:
    try:
        plugin, params = load(solver, case)
    except SOLVER_ERRORS as error:
        yield from _not_loaded(error, solver, case)
        return
    for part in case.expected:
        result, hook = Result(solver, case, part), f"part{part}"
        if hook in plugin.hooks:
            start = perf_counter()
            try:
                data = plugin.parse(case.text, params)
                parsed = perf_counter()
                value = plugin.call(hook, data, params)
                times = perf_counter() - start, parsed - start
                result = Result(solver, case, part, to_answer(value), *times)
            except SOLVER_ERRORS as error:
                seconds = perf_counter() - start
                result = result._replace(seconds=seconds, failure=explain(error, solver, case))
        yield result


def _run_aocd_style(solver: Solver, case: Case) -> Iterator[Result]:
    """Call the function once, beside an input.txt as aocd does. The first part carries the time."""
    from importlib.metadata import EntryPoint
    from tempfile import TemporaryDirectory

    assert solver.entry_point
    try:
        if case.params:
            raise PluginError(f"the solver {solver.name} takes no parameters; leave out --param")
        forget(solver.package)
        function = EntryPoint(solver.name, solver.entry_point, "").load()
        with TemporaryDirectory() as scratch, chdir(scratch):
            Path("input.txt").write_text(case.text, encoding="utf-8")
            start = perf_counter()
            values = function(year=solver.year, day=solver.day, data=case.text)
            seconds = perf_counter() - start
        if not isinstance(values, tuple | list) or len(values) != 2:
            raise PluginError(f"{solver.entry_point} did not return a pair of answers, as it must")
        answers = [to_answer(value) for value in values]
    except SOLVER_ERRORS as error:
        yield from failed_parts(solver, case, explain(error, solver, case))
        return
    for part in case.expected:
        answer = answers[part - 1]
        unsolved = answer is None or answer.text in ("", "None")  # aocd's convention
        yield Result(solver, case, part, None if unsolved else answer, seconds)
        seconds = 0.0


def explain(error: BaseException, solver: Solver, case: Case) -> Failure:
    """One line for what was foreseen; else a traceback that starts in the solver's own code."""
    import traceback

    if isinstance(error, getattr(sys.modules.get("bdb"), "BdbQuit", ())):
        raise KeyboardInterrupt from None  # the player quit the debugger
    if isinstance(error, PluginError):
        return Failure("plugin", str(error))
    if isinstance(error, InputError):
        return Failure("input", str(error))
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    if solver.package == BUNDLED.package and case.source != "example":
        return Failure("input", f"this is not an input for {solver.title} ({message}); check it")
    frames = error.__traceback__
    while frames and _is_machinery(frames.tb_frame.f_globals.get("__name__", "")):
        frames = frames.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames))
    return Failure("crash", message, text.rstrip())


def _is_machinery(module: str) -> bool:
    is_ours = module.partition(".")[0] in ("aoc", "contextlib", "importlib", "pluggy")
    return is_ours and not module.startswith(BUNDLED.package)
