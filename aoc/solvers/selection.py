"""Choose the solvers that a command's years, days and names refer to."""

from collections.abc import Callable, Sequence
from itertools import groupby

from aoc.errors import AocError
from aoc.model import Solver
from aoc.solvers.catalog import Catalog


def day_solvers(
    catalog: Catalog, year: int, day: int, names: Sequence[str], every: bool
) -> list[Solver]:
    """Return a day's named solvers, or all of them if `every`, or else its default."""
    found = catalog.solvers(year, day) if every else []
    found += [catalog.find(year, day, name) for name in names]
    return list(dict.fromkeys(found)) or [catalog.find(year, day)]


def many_solvers(
    catalog: Catalog,
    year: int | None,
    days: Sequence[int],
    names: Sequence[str],
    every: bool,
    fail: Callable[[str], None],
) -> list[Solver]:
    """Return the solvers of the given days or, if none are given, of every day that has one.

    `fail` is called with a message for each given day that has no solver.
    """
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
        fail(problem)
    return solvers


def _all_solvers(
    catalog: Catalog, year: int | None, names: Sequence[str], every: bool
) -> list[Solver]:
    solvers: list[Solver] = []
    for _, group in groupby(catalog.solvers(year), key=lambda solver: solver.title):
        found = list(group)
        solvers += found if every else [] if names else found[:1]
    for name in names:
        if not (named := catalog.solvers(year, name=name)):
            raise AocError(f"no day has a solver {name!r}; `aoc list` shows those there are")
        solvers += named
    return sorted(dict.fromkeys(solvers), key=lambda solver: (solver.year, solver.day))


def nothing_found(year: int | None) -> str:
    where = f"{year} has no solver" if year else "there is no solver yet"
    return f"{where}; `aoc new {year or 'YEAR'} DAY` starts one"
