"""The hooks that a day implements, and the hooks that an extension of the framework implements.

In a day's hook, the first argument may have any name. Every further argument needs a default, and
is a parameter that an example or `--param` can set.
"""

from collections.abc import Iterable, Mapping

from pluggy import HookspecMarker

from aoc.model import Case, Outcome, Solver
from aoc.workspace import Workspace

hookspec = HookspecMarker("aoc")


@hookspec(firstresult=True)
def parse(text: str) -> object:
    """Turn the input into `data`, anew for each part. Without this hook, `data` is the text."""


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
    """The hooks of an extension: a module that a package names in the group `aoc.plugins`."""

    @hookspec
    def aoc_commands(self) -> Mapping[str, str] | None:
        """Return click commands as `{"name": "module:attribute"}`. Each is imported when used."""

    @hookspec
    def aoc_find_solvers(
        self, workspace: Workspace, year: int | None, day: int | None, name: str | None
    ) -> Iterable[Solver] | None:
        """Yield the solvers that match the arguments, without importing them. None matches all."""

    @hookspec
    def aoc_prepare_solver(self, solver: Solver) -> None:
        """Do what a solver of your kind needs first, such as a build. It has no time limit."""

    @hookspec
    def aoc_check_solver(self, solver: Solver, case: Case) -> None:
        """Raise if a solver of your kind could not run. It is called when there is no input."""

    @hookspec(firstresult=True)
    def aoc_run_solver(self, solver: Solver, case: Case) -> Iterable[Outcome] | None:
        """Return an Outcome for each of `case.parts`, or None if the solver is not of your kind."""

    @hookspec
    def aoc_submitted(self, year: int, day: int, part: int, answer: str, verdict: str) -> None:
        """React to the site's verdict on an answer, which is "right" or "wrong"."""
