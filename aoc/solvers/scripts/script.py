"""One file to run, and the commands of its language."""

import shlex
from pathlib import Path
from typing import NamedTuple

PYTHON, JAVASCRIPT = (".py",), (".js", ".mjs", ".cjs")
C, CPP, RUST, GO = (".c",), (".cpp", ".cc", ".cxx"), (".rs",), (".go",)
COMPILED = (*C, *CPP, *RUST, *GO)
SUFFIXES = (*PYTHON, *JAVASCRIPT, *COMPILED)  # these need no `command`


class Script(NamedTuple):
    root: Path  # the workspace
    path: Path
    year: int
    day: int
    part: int | None  # None: it solves both
    build: str | None = None
    command: str | None = None
    input: str | None = None

    @property
    def name(self) -> str:
        return self.path.relative_to(self.root).as_posix()

    @property
    def folders(self) -> list[Path]:
        """Its own, and those above it as far as the workspace."""
        return [folder for folder in self.path.parents if folder.is_relative_to(self.root)]

    @property
    def is_built(self) -> bool:
        needs_program = self.command is None or "{out}" in self.command
        return self.build is not None or (self.path.suffix in COMPILED and needs_program)

    @property
    def input_name(self) -> str | None:
        return self.input and self.input.format(year=self.year, day=self.day, part=self.part)

    def words(self, template: str, **paths: Path) -> list[str]:
        """A command is split before it is filled in, and meets no shell, so a path stays text."""
        fields = {"year": self.year, "day": self.day, "part": self.part, **paths}
        return [word.format(**fields) for word in shlex.split(template)]


def source_text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
