"""Find and run scripts: plain programs, in any language, that read the input and print answers.

Every command imports this module. To keep the start quick, the rest of the package is imported
only when a workspace has scripts.
"""

from collections.abc import Iterator
from pathlib import Path, PurePath

from aoc import hookimpl
from aoc.errors import AocError
from aoc.model import Case, Outcome, Solver
from aoc.workspace import Workspace

KIND = "script"


@hookimpl
def aoc_find_solvers(workspace: Workspace, year: int | None, day: int | None) -> Iterator[Solver]:
    if "scripts" in workspace.tables:
        from aoc.solvers.scripts.config import solvers

        for solver in solvers.find(workspace, KIND, year, day):
            from aoc.solvers.scripts.run import outcomes  # noqa: F401 - preloaded for workers

            yield solver


@hookimpl
def aoc_prepare_solver(solver: Solver) -> None:
    if solver.kind == KIND:
        from aoc.solvers.scripts.run import outcomes

        outcomes.prepare(solver)


@hookimpl
def aoc_run_solver(solver: Solver, case: Case) -> Iterator[Outcome] | None:
    if solver.kind != KIND:
        return None
    from aoc.solvers.scripts.run import outcomes

    return outcomes.run(solver, case)


def solver_for_file(workspace: Workspace, path: Path, year: int, day: int) -> Solver:
    """Return a solver for a script that no table declares, even one outside the workspace."""
    from aoc.solvers.scripts.languages import UNKNOWN, language_of
    from aoc.solvers.scripts.script import Script

    path = path.resolve()
    if language_of(path) is UNKNOWN:
        raise AocError(
            f"{path.name} is not in a language that aoc can run by itself; "
            "give it a `command` in [[tool.aoc.scripts]], and name it with --against"
        )
    root = workspace.root if path.is_relative_to(workspace.root) else path.parent
    script = Script(root, path, year, day, None)
    return Solver(
        year, day, path.name, KIND, files=(path,), at_once=True, details=(script,), is_program=True
    )


def as_part2(solver: Solver) -> Solver | None:
    """Return a copy of the solver that takes its script's only value as the answer to part 2.

    Return None if the solver is not a single script, or if the script's part is already known.
    """
    from aoc.solvers.scripts.script import scripts_of

    scripts = scripts_of(solver)
    if len(scripts) != 1 or scripts[0].part:
        return None
    return solver._replace(details=(scripts[0]._replace(part=2),))


def source_extensions(workspace: Workspace) -> set[str]:
    """Return the extensions of the files that the workspace's scripts are made of.

    The tables are not checked here, so that `--watch` goes on while the player corrects one.
    """
    tables = workspace.tables.get("scripts")
    if not isinstance(tables, list):
        return set()
    from aoc.solvers.scripts.languages import language_of

    extensions = set()
    for path in (PurePath(str(table.get("path"))) for table in tables):
        language = language_of(path)
        extensions |= {path.suffix, *language.extensions, *language.helper_extensions}
    return extensions - {""}
