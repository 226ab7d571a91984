"""Remember how many hints the player has seen for each part, in a file beside aocd's cache."""

import json
from pathlib import Path

from aoc.site import files


def count(year: int, day: int, part: int) -> int:
    return _load().get(f"{year}/{day}/{part}", 0)


def remember(year: int, day: int, part: int, level: int) -> None:
    """Note that the player has seen this hint. The count never goes down."""
    with files.lock():
        seen = _load() | {f"{year}/{day}/{part}": max(level, count(year, day, part))}
        files.write(_path(), json.dumps(seen))


def _load() -> dict[str, int]:
    try:
        return {key: max(0, int(level)) for key, level in json.loads(files.read(_path())).items()}
    except (ValueError, TypeError, AttributeError):  # the file is missing or damaged
        return {}


def _path() -> Path:
    return files.data_dir() / "hints_seen.json"
