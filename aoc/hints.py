"""Read the `[hints]` table of a day's TOML file."""

from pathlib import Path

from aoc.errors import AocError
from aoc.text import read_toml

PARTS = {"part1": 1, "part2": 2}


def load_hints(path: Path) -> dict[int, list[str]]:
    """Return each part's hints, the gentlest first. A file that is missing has none."""
    table = read_toml(path).get("hints", {}) if path.exists() else {}
    if not isinstance(table, dict):
        raise AocError(f"{path}: hints is not a table; write it as [hints]")
    for key, hints in table.items():
        if key not in PARTS:
            raise AocError(f"{path}: [hints] has the unknown key {key!r}; use part1 and part2")
        if not isinstance(hints, list) or not all(isinstance(hint, str) for hint in hints):
            raise AocError(f"{path}: [hints] has a bad {key}; make it a list of strings")
    return {PARTS[key]: hints for key, hints in table.items() if hints}
