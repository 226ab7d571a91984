"""Work out which day and which solvers a command's arguments refer to."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from aoc.model import Solver
from aoc.solvers.catalog import Catalog
from aoc.solvers.selection import day_solvers, many_solvers
from aoc.workspace import Workspace, find_workspace


class Choice(NamedTuple):
    """The day that a command for a single day works on."""

    catalog: Catalog
    year: int
    day: int
    name: str | None  # of the solver whose file was named, or edited last

    def solver(self, name: str | None) -> Solver:
        return self.catalog.find(self.year, self.day, name or self.name)


def choose(year: int | Path | None, day: int | None) -> Choice:
    """Return the day given as `YEAR DAY` or as a file, or else the day that was edited last."""
    catalog = Catalog(workspace_of(year))
    if isinstance(year, Path):
        return Choice(catalog, *catalog.day_of(year))
    if year is None:
        return Choice(catalog, *catalog.last_edited())
    if day is None:
        context = click.get_current_context()
        example = f"{context.command_path} {year} 1"
        raise click.UsageError(f"the day is missing; name one, as in `{example}`", context)
    return Choice(catalog, year, day, None)


def workspace_of(argument: int | Path | None) -> Workspace:
    """Return the workspace of a day's file if one is given, or else that of the current folder."""
    if not isinstance(argument, Path):
        return find_workspace()
    in_plugins = argument.parent.parent.name == "plugins"
    return find_workspace(argument.parents[2] if in_plugins else argument.parent)


class Selection(NamedTuple):
    """The arguments of a command that takes one day or many."""

    year: int | Path | None
    days: Sequence[int]
    names: Sequence[str]
    every: bool = False  # use every solver of a day, not only its default
    all_days: bool = False

    @property
    def is_many(self) -> bool:
        return self.all_days or (isinstance(self.year, int) and len(self.days) != 1)

    @property
    def workspace(self) -> Workspace:
        return workspace_of(self.year)

    def solvers(self, fail: Callable[[str], None]) -> list[Solver]:
        """Return the selected solvers. `fail` gets a message for each given day that has none."""
        if self.is_many and not isinstance(self.year, Path):
            catalog = Catalog(self.workspace)
            return many_solvers(catalog, self.year, self.days, self.names, self.every, fail)
        catalog, year, day, name = choose(self.year, self.days[0] if self.days else None)
        return day_solvers(catalog, year, day, self.names or ([name] if name else []), self.every)
