"""Folders and entry points to Solver records. No day is imported here."""

import re
import sys
from collections.abc import Iterator
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from aoc import events
from aoc.errors import AocError
from aoc.workspace import Workspace

DEFAULT = "default"
GROUP = "aoc.solvers"
LOOSE_PACKAGE = "plugins"  # what a folder of days that is not installed is imported as
DAY_FILE = re.compile(r"y(\d{4})/day(\d\d)(?:_(\w+))?\.(?:py|toml)")


class Place(NamedTuple):
    """A package that holds `yYYYY/dayDD.py` files."""

    origin: str  # for people: "workspace", "bundled" or a distribution's name
    package: str
    folder: Path


BUNDLED = Place("bundled", "aoc.days", Path(__file__).parent / "days")


class Solver(NamedTuple):
    year: int
    day: int
    name: str
    origin: str
    package: str
    path: Path | None = None
    entry_point: str | None = None  # "module:function", for aocd's kind of solver, with no path

    @property
    def title(self) -> str:
        return f"{self.year} day {self.day}"

    @property
    def examples_path(self) -> Path | None:
        return self.path and self.path.with_name(f"day{self.day:02}.toml")


def identify(path: Path) -> tuple[int, int, str] | None:
    """The year, day and solver name that a plugin's or an example file's path stands for."""
    match = DAY_FILE.fullmatch(f"{path.parent.name}/{path.name}")
    if not match or not events.exists(int(match[1]), int(match[2])):
        return None
    return int(match[1]), int(match[2]), match[3] or DEFAULT


def day_path(folder: Path, year: int, day: int) -> Path:
    return folder / f"y{year}" / f"day{day:02}.py"


def solvers_in(place: Place, year: int | None = None, day: int | None = None) -> Iterator[Solver]:
    pattern = f"y{year or '*'}/day{f'{day:02}' if day else ''}*.py"
    for path in sorted(place.folder.glob(pattern)):
        if identity := identify(path):
            yield Solver(*identity, place.origin, place.package, path)


class Catalog:
    """Every solver in reach. The workspace wins a name, then installed packages, then bundled."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.own = Place("workspace", LOOSE_PACKAGE, workspace.plugins)
        self.warnings: list[str] = []

    @cached_property
    def installed(self) -> list[Place]:
        # Importing importlib.metadata would be a fifth of a whole run, so peek first.
        lists = (path for root in sys.path for path in Path(root).glob("*-info/entry_points.txt"))
        if not any(GROUP.encode() in path.read_bytes() for path in lists):
            return []
        from importlib.metadata import entry_points

        places = []
        for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
            origin = entry.dist.name if entry.dist else entry.name
            try:
                spec = find_spec(entry.value)
            except Exception:  # a broken package must not harm the other days
                spec = None
            if spec and spec.submodule_search_locations:
                places += [
                    Place(origin, entry.value, Path(folder))
                    for folder in spec.submodule_search_locations
                ]
            else:
                self.warnings.append(
                    f"{origin} registers {entry.value!r} under {GROUP}, which is not an "
                    "importable package; reinstall or remove it"
                )
        return places

    @cached_property
    def aocd_solvers(self) -> dict[str, Solver]:
        """aocd's entry points by name. Each claims every day, so year and day are left at 0."""
        from importlib.metadata import entry_points

        return {
            entry.name: Solver(
                year=0,
                day=0,
                name=entry.name,
                origin=entry.dist.name if entry.dist else entry.name,
                package=entry.module.partition(".")[0],
                entry_point=entry.value,
            )
            for entry in entry_points(group="adventofcode.user")
        }

    def places(self) -> Iterator[Place]:
        yield self.own
        yield from self.installed
        if self.workspace.bundled:
            yield BUNDLED

    def solvers(self, year: int | None = None, day: int | None = None) -> list[Solver]:
        """In calendar order, each day's default first."""
        found: dict[tuple[int, int, str], Solver] = {}
        for place in self.places():
            for solver in solvers_in(place, year, day):
                found.setdefault((solver.year, solver.day, solver.name), solver)
        return sorted(found.values(), key=lambda s: (s.year, s.day, s.name != DEFAULT, s.name))

    def find(self, year: int, day: int, name: str | None = None) -> Solver:
        """The solver of that name; with no name, the day's default or only one."""
        for place in self.places():  # lazily: reading the entry points is slow
            for solver in solvers_in(place, year, day):
                if solver.name == (name or DEFAULT):
                    return solver
        if name and name in self.aocd_solvers:
            return self.aocd_solvers[name]._replace(year=year, day=day)
        others = self.solvers(year, day)
        if len(others) == 1 and not name:
            return others[0]
        if others:
            names = ", ".join(solver.name for solver in others)
            raise AocError(
                f"{year} day {day} has no solver {name or DEFAULT!r}; give --solver one of: {names}"
            )
        path = day_path(self.own.folder, year, day)
        missing = f"{year} day {day} has no solver; `aoc new {year} {day}` starts {path}"
        raise AocError("; ".join([missing, *self.warnings]))

    def last_edited(self) -> tuple[int, int, str | None]:
        """The year, day and (unless it is the default) solver of the workspace's newest file."""
        files = {
            path: identity
            for path in self.own.folder.glob("y*/day*")
            if (identity := identify(path))
        }
        if not files:
            raise AocError(
                f"{self.own.folder} holds no day yet; name one, as in `aoc run YEAR DAY`, "
                "or start one with `aoc new YEAR DAY`"
            )
        year, day, name = files[max(files, key=lambda path: (path.stat().st_mtime_ns, path))]
        return year, day, None if name == DEFAULT else name
