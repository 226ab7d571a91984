"""Check the keys of each table, and report a mistake with a clear message."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from aoc import events
from aoc.errors import AocError
from aoc.solvers.scripts.config.patterns import FIELD
from aoc.solvers.scripts.languages import UNKNOWN, language_of
from aoc.system import console
from aoc.workspace import Workspace

Table = Mapping[str, Any]

RUN_KEYS = ["build", "command", "input", "call", "argument", "parse"]  # also fields of Script
TEXT_KEYS = ["path", "name", *RUN_KEYS, "template"]
KEYS = [*TEXT_KEYS, "year", "days", "guessed"]
ARGUMENTS = ["text", "lines", "path", "none"]
NUMBER_FIELDS = ["year", "day", "part"]
PLACEHOLDERS = {
    "build": ["path", "out", "root", *NUMBER_FIELDS],
    "command": ["path", "out", "root", "input", *NUMBER_FIELDS],
    "input": NUMBER_FIELDS,
    "call": NUMBER_FIELDS,
}


def checked_tables(workspace: Workspace) -> list[Table]:
    tables, where = workspace.tables.get("scripts", []), workspace.root / "pyproject.toml"
    if not isinstance(tables, list):
        raise AocError(f"{where}: write [tool.aoc.scripts] with two brackets: [[tool.aoc.scripts]]")
    for number, table in enumerate(tables, 1):
        for check in _check_types, _check_path, _check_placeholders, _check_language:
            if problem := next(check(table), None):
                raise AocError(f"{where}: [[tool.aoc.scripts]] number {number} {problem}")
    return tables


def _check_types(table: Table) -> Iterator[str]:
    for key, value in table.items():
        if key not in KEYS:
            yield f"has no setting {key!r}; use {', '.join(KEYS)}"
        if key == "year" and not (type(value) is int and value >= events.FIRST_YEAR):
            yield "has a bad year; write it as in year = 2021"
        if key == "days" and not (type(value) is list and all(type(n) is int for n in value)):
            yield "has bad days; write them as in days = [5, 6]"
        if key == "guessed" and type(value) is not bool:
            yield "has a bad guessed; write guessed = true, or delete the line"
        if key in TEXT_KEYS and not (isinstance(value, str) and value.strip()):
            yield f"has a bad {key}; write it as a string in quotes"
    if table.get("argument", "text") not in ARGUMENTS:
        yield f"has a bad argument; use one of {', '.join(ARGUMENTS)}"


def _check_path(table: Table) -> Iterator[str]:
    path = table.get("path", "")
    fields = FIELD.findall(path)
    if re.search("[{}]", FIELD.sub("", path)):
        yield "has an unknown placeholder in its path; use {year}, {day}, {part} and *"
    if "day" not in fields:
        yield 'needs a path with {day} in it, as in path = "{year}/day{day}.py"'
    if PureWindowsPath(path).anchor or ".." in PureWindowsPath(path).parts:
        yield "has a path that leaves the workspace; make it relative to this file's folder"
    if "\\" in path:
        yield "has a backslash in its path; write / between folders"
    if "year" not in fields and "year" not in table:
        yield "has no year; put {year} in its path, or add one as in year = 2021"


def _check_placeholders(table: Table) -> Iterator[str]:
    for key in PLACEHOLDERS.keys() & table.keys():
        fields = {name: 1 if name in NUMBER_FIELDS else Path() for name in PLACEHOLDERS[key]}
        try:
            for word in console.split_command(table[key]) if "path" in fields else [table[key]]:
                word.format(**fields)
        except (ValueError, LookupError, AttributeError, TypeError):
            known = ", ".join(f"{{{name}}}" for name in fields)
            advice = "check that every quote is closed, and write a literal brace as {{ or }}"
            yield f"has a bad {key}; its placeholders can be {known}; {advice}"


def _check_language(table: Table) -> Iterator[str]:
    path = PurePosixPath(table["path"])
    language, files = language_of(path), f"{path.suffix or 'such'} files"
    if language is UNKNOWN and not table.keys() & {"command", "build"}:
        yield f'needs a command for {files}, as in command = "perl {{path}}"'
    if "call" in table and not language.can_call:
        yield f"has a call, which does not work with {files}; give them a main function"
    for key in table.keys() & {"argument", "parse", "guessed"} if "call" not in table else []:
        yield f'has {key} but no call; add one, as in call = "part{{part}}"'
