"""Which solver says what is right."""

from aoc.errors import AocError
from aoc.model import BUNDLED, DEFAULT, Solver
from aoc.solvers.catalog import Catalog
from aoc.solvers.days import BUNDLED_DAYS, solvers_in


def bundled_judge(year: int, day: int) -> Solver | None:
    """It is there whatever the settings say, and though the player's solver has its name."""
    return next((s for s in solvers_in(BUNDLED_DAYS, year, day) if s.name == DEFAULT), None)


def find_judge(catalog: Catalog, solver: Solver, name: str | None) -> Solver:
    year, day = solver.year, solver.day
    if name in (None, BUNDLED):
        judge = bundled_judge(year, day)
        lack = f"{solver.title} has no bundled solver"
    else:
        every = Catalog(catalog.workspace._replace(bundled=True))
        judge = next(iter(every.solvers(year, day, name)), None)
        lack = f"{solver.title} has no solver {name!r}"
    if judge is None:
        others = [other.name for other in catalog.solvers(year, day) if other != solver]
        advice = f"write a brute force as day{day:02}_brute.py, and give `--against brute`"
        raise AocError(
            f"{lack}; " + (f"give --against {' or '.join(others)}" if others else advice)
        )
    if judge == solver and solver.origin == BUNDLED:
        raise AocError(f"{solver.title} has no solver of yours; `aoc new {year} {day}` starts one")
    if judge == solver:
        raise AocError(f"{solver.name} cannot judge itself; name the other one with --solver")
    return judge
