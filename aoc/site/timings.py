"""Store the times that `aoc bench` last measured, in one file in the cache for each workspace."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from aoc.errors import AocError
from aoc.site import files

Timings = dict[tuple[int, int, str, int], float]  # seconds, by year, day, solver's name and part


def save(root: Path, year: int, day: int, solver: str, seconds: Mapping[int, float]) -> None:
    """Update the stored times of these parts. If the cache cannot be written, do nothing."""
    with suppress(OSError, AocError), files.lock():
        timings = load(root) | {(year, day, solver, part): time for part, time in seconds.items()}
        files.write(_path(root), json.dumps([[*key, time] for key, time in timings.items()]))


def load(root: Path) -> Timings:
    try:
        records = json.loads(files.read(_path(root)))
        return {(year, day, name, part): float(time) for year, day, name, part, time in records}
    except (ValueError, TypeError):
        return {}


def _path(root: Path) -> Path:
    name = sha256(os.fsencode(root.resolve())).hexdigest()[:16]
    return files.data_dir() / "timings" / f"{name}.json"
