"""Run solvers written for aocd: one function for all days, registered as `adventofcode.user`."""

from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from time import perf_counter

from aoc import events, extensions, hookimpl
from aoc.answers import to_answer
from aoc.errors import PluginError
from aoc.model import Case, Outcome, Solver
from aoc.solvers.importer import forget

KIND = "aocd"


def registered() -> list[Solver]:
    """Return the installed solvers. Each is for every day, so its year and day are 0."""
    return [
        Solver(0, 0, entry.name, KIND, extensions.origin(entry), at_once=True, details=entry.value)
        for entry in extensions.entry_points("adventofcode.user")
    ]


@hookimpl
def aoc_find_solvers(year: int | None, day: int | None, name: str | None) -> Iterator[Solver]:
    """Yield these solvers only when asked by name, as we cannot tell which days they solve."""
    for solver in registered() if name else []:
        for y in [year] if year else events.years():
            open_days = [d for d in events.days(y) if not events.is_locked(y, d)]
            yield from (solver._replace(year=y, day=d) for d in ([day] if day else open_days))


@hookimpl
def aoc_run_solver(solver: Solver, case: Case) -> Iterator[Outcome] | None:
    return _run(solver, case) if solver.kind == KIND else None


def _run(solver: Solver, case: Case) -> Iterator[Outcome]:
    """Call the function once, and charge its time to the first part.

    As under aocd, it runs in a temporary folder that holds the input as input.txt.
    """
    from importlib.metadata import EntryPoint

    from aoc.system.scratch import scratch_folder

    if case.params:
        raise PluginError(f"the solver {solver.name} takes no parameters; leave out --param")
    entry = EntryPoint(solver.name, str(solver.details), "")
    forget(entry.module.partition(".")[0])
    function = entry.load()
    with scratch_folder() as scratch, chdir(scratch):
        Path("input.txt").write_text(case.text, encoding="utf-8")
        start = perf_counter()
        values = function(year=solver.year, day=solver.day, data=case.text)
        seconds = perf_counter() - start
    if not isinstance(values, tuple | list) or len(values) != 2:
        raise PluginError(f"{entry.value} did not return a pair of answers, as it must")
    for part in case.parts:
        answer = to_answer(values[part - 1])
        is_unsolved = answer is None or answer.text in ("", "None")  # aocd's convention
        yield Outcome(part, None if is_unsolved else values[part - 1], seconds)
        seconds = 0.0
