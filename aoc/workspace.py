"""Find the workspace, which is the player's folder, and read its `[tool.aoc]` settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from aoc.errors import AocError
from aoc.text import read_toml

SETTINGS: dict[str, tuple[tuple[type, ...], str]] = {
    "submit": ((bool,), "true or false, without quotes"),
    "bundled": ((bool,), "true or false, without quotes"),
    "contact": ((str,), "an e-mail address or a URL, in quotes"),
    "board": ((str, int), "a leaderboard's id, or its URL in quotes"),
}


class Workspace(NamedTuple):
    root: Path
    submit: bool = False
    bundled: bool = True
    contact: str = ""  # how the site's author can reach the player; it goes in the User-Agent
    board: str | int = ""  # the leaderboard to show by default: its id or URL
    tables: Mapping[str, Any] = {}  # the sub-tables, each of which belongs to an extension

    @property
    def plugins(self) -> Path:
        return self.root / "plugins"


class DayFiles(NamedTuple):
    plugin: Path  # such as plugins/y2023/day05.py
    examples: Path  # such as plugins/y2023/day05.toml


def day_files(folder: Path, year: int, day: int) -> DayFiles:
    """Return where a day's files belong in a folder of days, whether or not they exist."""
    stem = folder / f"y{year}" / f"day{day:02}"
    return DayFiles(stem.with_suffix(".py"), stem.with_suffix(".toml"))


def find_workspace(start: Path | None = None) -> Workspace:
    """Return the nearest folder whose pyproject.toml has a `[tool.aoc]` table.

    The search goes upward from `start`, or from the current folder. If it finds none, the workspace
    is the folder where it started.
    """
    here = start or Path.cwd()
    for root in here, *here.parents:
        path = root / "pyproject.toml"
        # An unrelated project's file is not parsed, so it cannot stop a run by being broken.
        if path.is_file() and b"aoc" in path.read_bytes().replace(b"\0", b""):
            settings = read_settings(path)
            if settings is not None:
                return Workspace(root, **_checked(settings, path))
    return Workspace(here)


def read_settings(path: Path) -> dict[str, Any] | None:
    """Return a pyproject.toml's `[tool.aoc]` table, or None if it has none."""
    tool = read_toml(path).get("tool", {})
    if not isinstance(tool, dict) or not isinstance(tool.get("aoc", {}), dict):
        raise AocError(f"{path}: tool.aoc is not a table; write it as [tool.aoc]")
    return tool.get("aoc")


def _checked(settings: dict[str, Any], path: Path) -> dict[str, Any]:
    """Check the settings, and return them as arguments for Workspace."""
    tables = {k: v for k, v in settings.items() if k not in SETTINGS and _is_table_or_tables(v)}
    settings = {key: value for key, value in settings.items() if key not in tables}
    for key, value in settings.items():
        if key not in SETTINGS:
            known = f"{', '.join(SETTINGS)}, or a sub-table such as [[tool.aoc.scripts]]"
            raise AocError(f"{path}: [tool.aoc] has no setting {key!r}; use {known}")
        types, wanted = SETTINGS[key]
        if type(value) not in types:
            raise AocError(f"{path}: set {key} in [tool.aoc] to {wanted}")
    return settings | {"tables": tables}


def _is_table_or_tables(value: object) -> bool:
    return all(isinstance(item, dict) for item in (value if isinstance(value, list) else [value]))
