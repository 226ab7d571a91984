"""Scripts: plain programs, in any language, that read the input and print their answers.

Every command imports this file, so it imports the others only for a workspace that has scripts.
"""

from collections.abc import Iterator

from aoc import hookimpl
from aoc.model import Case, Outcome, Solver
from aoc.workspace import Workspace

KIND = "script"


@hookimpl
def aoc_find_solvers(workspace: Workspace, year: int | None, day: int | None) -> Iterator[Solver]:
    if "scripts" in workspace.tables:
        from aoc.solvers.scripts import running, table  # noqa: F401 - once, not in each worker

        yield from table.solvers(workspace, KIND, year, day)


@hookimpl
def aoc_prepare_solver(solver: Solver) -> None:
    if solver.kind == KIND:
        from aoc.solvers.scripts import running

        running.prepare(solver)


@hookimpl
def aoc_run_solver(solver: Solver, case: Case) -> Iterator[Outcome] | None:
    if solver.kind != KIND:
        return None
    from aoc.solvers.scripts import running

    return running.run(solver, case)
