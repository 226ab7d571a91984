"""Make solvers from the tables and the files that the tables match."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from aoc import events
from aoc.model import DEFAULT, Solver
from aoc.solvers.scripts.config.patterns import Match, matches, without_part
from aoc.solvers.scripts.config.tables import RUN_KEYS, Table, checked_tables
from aoc.solvers.scripts.languages import is_program
from aoc.solvers.scripts.script import Script
from aoc.workspace import Workspace, day_files


def find(workspace: Workspace, kind: str, year: int | None, day: int | None) -> Iterator[Solver]:
    """Yield the solvers. The order of the tables decides which script is a day's default."""
    names: dict[Path, set[str]] = {}
    used: set[tuple[Path, str | None]] = set()
    for table in checked_tables(workspace):
        for scripts in _scripts(workspace.root, table, year, day):
            files = tuple(dict.fromkeys(script.path for script in scripts))
            if used.issuperset(claims := {(file, table.get("name")) for file in files}):
                continue
            used |= claims
            first = scripts[0]
            plugin, examples = day_files(workspace.plugins, first.year, first.day)
            taken = names.setdefault(plugin, {DEFAULT} if plugin.exists() else set())
            name = next(n for n in _names(table, first.path) if n not in taken)
            taken.add(name)
            yield Solver(
                first.year,
                first.day,
                name,
                kind,
                files=files,
                examples_path=examples,
                at_once=len(scripts) == 1,
                details=scripts,
                is_program=True,
            )


def _names(table: Table, path: Path) -> Iterator[str]:
    """Yield the possible names of a solver in order of preference: `default`, `py`, `py2`, ..."""
    name = table.get("name") or path.suffix[1:] or "script"
    yield from [name] if "name" in table else [DEFAULT, name]
    yield from (f"{name}{number}" for number in count(2))


def _scripts(
    root: Path, table: Table, year: int | None, day: int | None
) -> Iterator[tuple[Script, ...]]:
    """Yield the scripts of each solver: one for both parts, or one for each part."""
    settings = {key: table.get(key) for key in [*RUN_KEYS, "guessed"]}
    for (y, d), found in _matches_by_day(root, table, year, day).items():
        if "part" in found[0].fields:
            files = {match.fields["part"]: match.path for match in reversed(found)}
            for match in matches(root, without_part(table["path"]), {"year": y, "day": d}):
                files.setdefault(1, match.path)
            yield tuple(Script(root, files[part], y, d, part, **settings) for part in sorted(files))
        else:
            is_by_part = "{part" in table.get("command", "") + table.get("call", "")
            parts = (1, 2) if is_by_part else (None,)
            for match in _without_libraries(found, table):
                yield tuple(Script(root, match.path, y, d, part, **settings) for part in parts)


def _without_libraries(found: list[Match], table: Table) -> list[Match]:
    """Return only the programs, if a `*` matches both a day's program and its helper modules."""
    if len(found) == 1 or "call" in table or "command" in table:
        return found
    return [match for match in found if is_program(match.path)] or found


def _matches_by_day(
    root: Path, table: Table, year: int | None, day: int | None
) -> dict[tuple[int, int], list[Match]]:
    """Return the table's files for each year and day, sorted by the length of their paths."""
    if year and table.get("year", year) != year:
        return {}
    wanted = {"year": table.get("year", year), "day": day}
    found = matches(root, table["path"], {field: value for field, value in wanted.items() if value})
    days: dict[tuple[int, int], list[Match]] = {}
    for match in sorted(found, key=lambda match: len(str(match.path))):
        y, d = match.fields["year"], match.fields["day"]
        if events.exists(y, d) and d in table.get("days", [d]):
            days.setdefault((y, d), []).append(match)
    return days
