"""Define `Script`, which is one file to run with the settings of its table, and a few helpers."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from aoc.model import Solver
from aoc.system import console

INJECTED = Path(__file__).with_name("injected")


class Script(NamedTuple):
    root: Path  # the workspace
    path: Path
    year: int
    day: int
    part: int | None  # None if the script solves both parts
    build: str | None = None
    command: str | None = None
    input: str | None = None
    call: str | None = None
    argument: str | None = None
    parse: str | None = None
    guessed: bool | None = None  # `aoc init` could not tell the `argument` from the source
    probe: str | None = None  # see run/probe.py

    @property
    def name(self) -> str:
        return self.path.relative_to(self.root).as_posix()

    @property
    def folders(self) -> list[Path]:
        """Return the script's folder and its parent folders, up to the top of the workspace."""
        return list(self.path.parents[: len(self.path.parts) - len(self.root.parts)])

    @property
    def input_name(self) -> str | None:
        return self.input and self.input.format(year=self.year, day=self.day, part=self.part)

    def fill_command(self, template: str, **paths: Path) -> list[str]:
        """Return the words of a command with its placeholders filled in.

        The command is split first, so a path with spaces or quotes in it stays one word.
        """
        fields = {"year": self.year, "day": self.day, "part": self.part, **paths}
        return [word.format(**fields) for word in console.split_command(template)]


def scripts_of(solver: Solver) -> tuple[Script, ...]:
    """Return a solver's scripts. A solver of another kind has none."""
    details = solver.details if isinstance(solver.details, tuple) else ()
    return tuple(item for item in details if isinstance(item, Script))


def source_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def cache_folder() -> Path:
    """Return the folder for data that is kept between runs. The player may delete it at will."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "aoc"


def digest(*values: object) -> str:
    """Return a name for a cache entry that changes whenever one of the values does."""
    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]
