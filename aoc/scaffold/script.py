"""Starting a new day as a script, from the `template` of a table."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from aoc import events
from aoc.errors import AocError
from aoc.solvers.scripts.config.patterns import FIELD, matches, spellings
from aoc.solvers.scripts.config.tables import Table, checked_tables
from aoc.workspace import Workspace


def write_scripts(workspace: Workspace, year: int, day: int, title: str) -> list[Path]:
    """Copy the first template that is meant for the day, and return the new files, if any."""
    for table in checked_tables(workspace):
        if (
            "template" in table
            and table.get("year", year) == year
            and day in table.get("days", [day])
        ):
            template = workspace.root / table["template"]
            paths = list(_new_paths(workspace.root, table, year, day, title))
            for path in paths:
                _copy(template, path)
            return paths
    return []


def _copy(template: Path, path: Path) -> None:
    if not template.is_file():
        raise AocError(f"{template} is missing; write it, or correct `template` in pyproject.toml")
    if os.path.lexists(path):
        raise AocError(f"{path} is in the way of the day's script; move it")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(template, path)
    except OSError as error:
        raise AocError(f"cannot write {path}: {error.strerror}; fix that and run again") from None


def _new_paths(root: Path, table: Table, year: int, day: int, title: str) -> Iterator[Path]:
    """Yield the path of the day's file, or of each part's, spelled as the earlier days' are."""
    pattern = table["path"]
    earlier = sorted(matches(root, pattern, {}), key=lambda match: match.fields["day"])
    title = "_".join(re.findall(r"[a-z]+", title.lower().replace("'", ""))) or "untitled"
    for part in events.parts(year, day) if "{part" in pattern else [None]:
        models = [match.path for match in earlier if match.fields.get("part") == part]
        model = spellings(pattern, models[0].relative_to(root).as_posix()) if models else []
        path = _filled_in(pattern, {"year": year, "day": day, "part": part}, model)
        yield root / re.sub(r"(?<=\d)\*", "_*", path).replace("*", title)


def _filled_in(pattern: str, values: dict[str, int | None], model: list[str]) -> str:
    """Fill in the fields. `model` has their texts in an earlier file, such as "5" or "b"."""
    earlier = iter(model)

    def fill(field: re.Match[str]) -> str:
        old = next(earlier, "")
        if field[0] == "{day}" and len(old) != 1:
            return f"{values['day']:02}"
        return old if field[0] == "{part}" and old else field[0].format(**values)

    return FIELD.sub(fill, pattern)
