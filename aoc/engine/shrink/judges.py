"""Find the judge: the solver whose answers are taken to be right."""

import re
from pathlib import Path

from aoc.errors import AocError
from aoc.model import BUNDLED, Solver
from aoc.solvers import days, scripts
from aoc.solvers.catalog import Catalog
from aoc.solvers.importer import LOOSE_PACKAGE
from aoc.text import read_file


def find_judge(catalog: Catalog, solver: Solver, against: str | None) -> Solver:
    """Return the judge that `--against` names by its name or its file, or else the bundled one."""
    year, day = solver.year, solver.day
    if against is None or against == BUNDLED:
        judge = days.bundled_solver(year, day)
        problem = f"{solver.title} has no bundled solver"
    else:
        everything = Catalog(catalog.workspace._replace(bundled=True))
        judge = next(iter(everything.solvers(year, day, against)), None)
        if judge is None and Path(against).is_file():
            judge = _judge_in_file(everything, solver, Path(against).resolve())
        problem = f"{solver.title} has no solver {against!r}, and there is no such file"
    if judge is None:
        others = [other.name for other in catalog.solvers(year, day) if other != solver]
        advice = f"write a brute force as day{day:02}_brute.py, and give `--against brute`"
        raise AocError(
            f"{problem}; " + (f"give --against {' or '.join(others)}" if others else advice)
        )
    if judge == solver and solver.origin == BUNDLED:
        raise AocError(f"{solver.title} has no solver of yours; `aoc new {year} {day}` starts one")
    if judge == solver:
        raise AocError(f"{solver.name} cannot judge itself; name the other one with --solver")
    return judge


def _judge_in_file(catalog: Catalog, solver: Solver, path: Path) -> Solver:
    """Return the solver that a file belongs to, or else make one of it, wherever it is."""
    year, day = solver.year, solver.day
    for known in catalog.solvers(year, day):
        if path in known.files:
            return known
    if path.suffix == ".py" and re.search(r"(?m)^@(aoc\.)?hookimpl\b", read_file(path)):
        examples = solver.examples_path
        return Solver(
            year, day, path.name, days.KIND, "file", (path,), examples, details=LOOSE_PACKAGE
        )
    judge = scripts.solver_for_file(catalog.workspace, path, year, day)
    return judge._replace(origin="file", examples_path=solver.examples_path)
