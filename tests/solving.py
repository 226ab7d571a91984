"""Running a bundled solver in this process, for tests with too many inputs to start a CLI each."""

from aoc.discovery import BUNDLED, solvers_in
from aoc.results import Case
from aoc.runner import run


def solve(year, day, text, params=None, name="default", parts=(1, 2)):
    """Each part's answer, or else its Failure."""
    [solver] = [solver for solver in solvers_in(BUNDLED, year, day) if solver.name == name]
    case = Case("example", "example", text, dict.fromkeys(parts), params or {})
    return [result.failure or result.answer.text for result in run(solver, case)]
