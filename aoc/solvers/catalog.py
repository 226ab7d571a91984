"""Look up solvers of every kind, without importing any of them."""

from collections.abc import Iterator
from pathlib import Path

from aoc import extensions
from aoc.errors import AocError
from aoc.model import BUNDLED, DEFAULT, WORKSPACE, Solver
from aoc.solvers import aocd_style
from aoc.solvers.days import identify
from aoc.workspace import Workspace, day_files


class Catalog:
    """All the solvers that a workspace can use.

    If two have the same day and name, the workspace's hides an installed package's, and that hides
    the bundled one.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    def solvers(
        self, year: int | None = None, day: int | None = None, name: str | None = None
    ) -> list[Solver]:
        """Return the matching solvers in calendar order, with each day's default first."""
        found: dict[tuple[int, int, str], Solver] = {}
        for solver in sorted(self._found(year, day, name), key=_rank):
            found.setdefault((solver.year, solver.day, solver.name), solver)
        return sorted(found.values(), key=lambda s: (s.year, s.day, s.name != DEFAULT, s.name))

    def find(self, year: int, day: int, name: str | None = None) -> Solver:
        """Return the solver of that name or, with no name, the day's default or only solver."""
        for solver in self._found(year, day, name):  # usually we can stop at the first kind
            if solver.origin == WORKSPACE and solver.name == (name or DEFAULT):
                return solver
        found = self.solvers(year, day, name)
        if len(found) == 1 or (found and found[0].name == DEFAULT):
            return found[0]
        if names := ", ".join(solver.name for solver in self.solvers(year, day)):
            raise AocError(
                f"{year} day {day} has no solver {name or DEFAULT!r}; give --solver one of: {names}"
            )
        raise AocError(f"{year} day {day} has no solver; {self._advice(year, day)}")

    def last_edited(self) -> tuple[int, int, str | None]:
        """Return the year, day and solver name of the newest file. The default's name is None."""
        files = self._own_files()
        if not files:
            raise AocError(
                f"{self.workspace.plugins} holds no day yet; name one, as in `aoc run YEAR DAY`, "
                "or start one with `aoc new YEAR DAY`"
            )
        year, day, name = files[max(files, key=lambda path: (path.stat().st_mtime_ns, path))]
        return year, day, None if name == DEFAULT else name

    def day_of(self, path: Path) -> tuple[int, int, str | None]:
        """Return the year, day and solver name of a file. For an example file, the name is None."""
        identity = identify(path) or self._own_files().get(path)
        if not identity:
            raise AocError(f"{path} is not a day's file, such as plugins/y2023/day05.py")
        year, day, name = identity
        return year, day, None if path.suffix == ".toml" else name

    def _own_files(self) -> dict[Path, tuple[int, int, str]]:
        """Return the year, day and solver name of each solver and example file in the workspace."""
        examples = self.workspace.plugins.glob("y*/day??.toml")
        files = {path: identity for path in examples if (identity := identify(path))}
        for solver in Catalog(self.workspace._replace(bundled=False)).solvers():
            if solver.origin == WORKSPACE:
                files |= dict.fromkeys(solver.files, (solver.year, solver.day, solver.name))
        return files

    def _found(self, year: int | None, day: int | None, name: str | None) -> Iterator[Solver]:
        """Ask each plugin for its solvers, and yield those that match."""
        for plugin, call in extensions.implementations("aoc_find_solvers"):
            with extensions.tolerating(plugin):
                for solvers in call(workspace=self.workspace, year=year, day=day, name=name):
                    for s in solvers:
                        if (year or s.year, day or s.day, name or s.name) == s[:3]:
                            yield s

    def _advice(self, year: int, day: int) -> str:
        """Return what to do about a day that has no solver."""
        path = day_files(self.workspace.plugins, year, day).plugin
        for stem in f"day{day}", f"day_{day:02}", f"day_{day}", f"{day:02}", str(day):
            for folder in path.parent, self.workspace.plugins / str(year):
                if (folder / f"{stem}.py").exists():
                    return f"rename {folder / stem}.py to {path}"
        others = [
            f"`--solver {solver.name}` tries {solver.origin}" for solver in aocd_style.registered()
        ]
        return ", or ".join([f"`aoc new {year} {day}` starts {path}", *others])


def _rank(solver: Solver) -> tuple[bool, bool]:
    return solver.origin != WORKSPACE, solver.origin == BUNDLED
