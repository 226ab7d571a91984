"""From the `[[tool.aoc.scripts]]` tables to solvers."""

import re
import shlex
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from aoc import events
from aoc.errors import AocError
from aoc.model import DEFAULT, WORKSPACE, Solver
from aoc.solvers.scripts.patterns import FIELD, Match, matches, without_part
from aoc.solvers.scripts.script import SUFFIXES, Script
from aoc.workspace import Workspace, day_files

Table = Mapping[str, Any]

KEYS = ["path", "year", "name", "build", "command", "input"]
PLACEHOLDERS = {
    "build": ["path", "out", "root", "year", "day", "part"],
    "command": ["path", "out", "root", "input", "year", "day", "part"],
    "input": ["year", "day", "part"],
}


def solvers(workspace: Workspace, kind: str, year: int | None, day: int | None) -> Iterator[Solver]:
    """The tables' order decides which script is a day's default."""
    names: dict[Path, set[str]] = {}
    used: set[tuple[Path, str | None]] = set()
    for table in _checked(workspace):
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
            at_once = len(scripts) == 1
            yield Solver(
                first.year, first.day, name, kind, WORKSPACE, files, examples, at_once, scripts
            )


def _names(table: Table, path: Path) -> Iterator[str]:
    name = table.get("name") or path.suffix[1:] or "script"
    yield from [name] if "name" in table else [DEFAULT, name]
    yield from (f"{name}{number}" for number in count(2))


def _scripts(
    root: Path, table: Table, year: int | None, day: int | None
) -> Iterator[tuple[Script, ...]]:
    """Each solver's scripts: one for both parts, or one a part."""
    if year and table.get("year", year) != year:
        return
    wanted = {"year": table.get("year", year), "day": day}
    days: dict[tuple[int, int], list[Match]] = {}
    for match in matches(root, table["path"], {k: v for k, v in wanted.items() if v}):
        days.setdefault((match.fields["year"], match.fields["day"]), []).append(match)
    how = [table.get(key) for key in ("build", "command", "input")]
    for (y, d), found in days.items():
        if not events.exists(y, d):
            continue
        found.sort(key=lambda match: len(str(match.path)))  # the plainest name first
        if "part" in found[0].fields:
            files = {match.fields["part"]: match.path for match in reversed(found)}
            for match in matches(root, without_part(table["path"]), {"year": y, "day": d}):
                files.setdefault(1, match.path)
            yield tuple(Script(root, files[part], y, d, part, *how) for part in sorted(files))
        else:
            parts = (1, 2) if "{part" in table.get("command", "") else (None,)
            for match in found:
                yield tuple(Script(root, match.path, y, d, part, *how) for part in parts)


def _checked(workspace: Workspace) -> list[Table]:
    tables, where = workspace.tables["scripts"], workspace.root / "pyproject.toml"
    if not isinstance(tables, list):
        raise AocError(f"{where}: write [tool.aoc.scripts] with two brackets: [[tool.aoc.scripts]]")
    for number, table in enumerate(tables, 1):
        if problem := next(_problems(table), None):
            raise AocError(f"{where}: [[tool.aoc.scripts]] number {number} {problem}")
    return tables


def _problems(table: Table) -> Iterator[str]:
    for key, value in table.items():
        if key not in KEYS:
            yield f"has no setting {key!r}; use {', '.join(KEYS)}"
        if key == "year" and not (type(value) is int and value >= events.FIRST_YEAR):
            yield "has a bad year; write it as in year = 2021"
        if key != "year" and not (isinstance(value, str) and value.strip()):
            yield f"has a bad {key}; give it a text in quotes"
    path = table.get("path", "")
    fields = FIELD.findall(path)
    if re.search("[{}]", FIELD.sub("", path)):
        yield "has an unknown placeholder in its path; use {year}, {day}, {part} and *"
    if "day" not in fields:
        yield 'needs a path with {day} in it, as in path = "{year}/day{day}.py"'
    if path.startswith("/") or ".." in path.split("/"):
        yield "has a path that leaves the workspace; give it from the folder of this file"
    if "year" not in fields and "year" not in table:
        yield "has no year; put {year} in its path, or add one as in year = 2021"
    suffix = PurePosixPath(path).suffix
    if suffix not in SUFFIXES and not table.keys() & {"command", "build"}:
        yield f'needs a command for {suffix or "such"} files, as in command = "ruby {{path}}"'
    for key, names in PLACEHOLDERS.items():
        try:
            for word in [table.get(key, "")] if key == "input" else shlex.split(table.get(key, "")):
                word.format(**{n: 1 if n in PLACEHOLDERS["input"] else Path() for n in names})
        except (ValueError, LookupError, AttributeError, TypeError):
            known = ", ".join(f"{{{name}}}" for name in names)
            yield f"has a bad {key}; close its quotes, double its other braces, and use {known}"
