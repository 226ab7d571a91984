"""Running a bundled solver in this process, for tests with too many inputs to start a CLI each."""

from aoc.model import Case
from aoc.solvers import calling
from aoc.solvers.days import BUNDLED_DAYS, solvers_in


def solve(year, day, text, params=None, name="default", parts=(1, 2)):
    """Each part's answer, or else its Failure."""
    [solver] = [solver for solver in solvers_in(BUNDLED_DAYS, year, day) if solver.name == name]
    case = Case("example", "example", text, dict.fromkeys(parts), params or {})
    return [result.failure or result.answer.text for result in calling.solve(solver, case)]
