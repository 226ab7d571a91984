"""The hooks of a day, and those of the framework.

In a day's hook, any further argument that has a default is a parameter.
"""

from collections.abc import Iterable, Mapping

from pluggy import HookspecMarker

from aoc.model import Case, Outcome, Solver
from aoc.workspace import Workspace

hookspec = HookspecMarker("aoc")


@hookspec(firstresult=True)
def parse(text: str) -> object:
    """Turn the input into `data`, afresh for each part. Without this hook, `data` is the text."""


@hookspec(firstresult=True)
def part1(data: object) -> object:
    """Return the first answer, or None while it is not solved."""


@hookspec(firstresult=True)
def part2(data: object) -> object:
    """Return the second answer, or None while it is not solved."""


@hookspec(firstresult=True)
def visualize(data: object) -> Iterable[object] | None:
    """Yield the `aoc.common.Frame`s that `aoc show` draws."""


class Framework:
    """For a module that a package names under the entry point group `aoc.plugins`."""

    @hookspec
    def aoc_commands(self) -> Mapping[str, str] | None:
        """Return `{"name": "module:attribute"}` of click commands, imported when called."""

    @hookspec
    def aoc_find_solvers(
        self, workspace: Workspace, year: int | None, day: int | None, name: str | None
    ) -> Iterable[Solver] | None:
        """Yield solvers, importing none. The arguments say which are wanted; None means any."""

    @hookspec
    def aoc_prepare_solver(self, solver: Solver) -> None:
        """Do what a solver of your kind needs first, such as a build. It has no time limit."""

    @hookspec(firstresult=True)
    def aoc_run_solver(self, solver: Solver, case: Case) -> Iterable[Outcome] | None:
        """Give an Outcome for each of `case.parts`, or None if the solver is not of your kind."""

    @hookspec
    def aoc_submitted(self, year: int, day: int, part: int, answer: str, verdict: str) -> None:
        """The site has judged an answer "right" or "wrong"."""
