"""From a command's arguments to the solvers that it runs."""

from collections.abc import Sequence
from itertools import groupby

from aoc import events
from aoc.cli.views.report import Report
from aoc.discovery import Catalog, Solver
from aoc.errors import AocError


def day_solvers(
    catalog: Catalog, year: int, day: int, names: Sequence[str], every: bool
) -> list[Solver]:
    """One day's named solvers, with all its others if `every`; else its default."""
    found = catalog.solvers(year, day) if every else []
    found += [catalog.find(year, day, name) for name in names]
    return list(dict.fromkeys(found)) or [catalog.find(year, day)]


def many_solvers(
    catalog: Catalog,
    year: int | None,
    days: Sequence[int],
    names: Sequence[str],
    every: bool,
    report: Report,
) -> list[Solver]:
    """The solvers of those days, or of all that have one. A named day with none is a failure."""
    solvers: list[Solver] = []
    problems = []
    if year and days:
        for day in days:
            try:
                solvers += day_solvers(catalog, year, day, names, every)
            except AocError as error:
                problems.append(str(error))
    else:
        solvers = _all_solvers(catalog, year, names, every)
    if not solvers:
        raise AocError(problems[0] if problems else nothing_found(year))
    for problem in problems:
        report.fail(problem)
    return solvers


def _all_solvers(
    catalog: Catalog, year: int | None, names: Sequence[str], every: bool
) -> list[Solver]:
    solvers: list[Solver] = []
    for _, group in groupby(catalog.solvers(year), key=lambda solver: solver.title):
        found = list(group)
        solvers += found if every else [s for s in found if s.name in names] if names else found[:1]
    for name in dict.fromkeys(names):
        if not any(solver.name == name for solver in solvers):
            solvers += _everywhere(catalog, name, year)
    return sorted(solvers, key=lambda solver: (solver.year, solver.day))


def _everywhere(catalog: Catalog, name: str, year: int | None) -> list[Solver]:
    """A solver of aocd's kind, for every day that is open."""
    if name not in catalog.aocd_solvers:
        raise AocError(f"no day has a solver {name!r}; `aoc list` shows those there are")
    return [
        catalog.aocd_solvers[name]._replace(year=y, day=day)
        for y in ([year] if year else events.years())
        for day in events.days(y)
        if not events.is_locked(y, day)
    ]


def nothing_found(year: int | None) -> str:
    where = f"{year} has no solver" if year else "there is no solver yet"
    return f"{where}; `aoc new {year or 'YEAR'} DAY` starts one"
