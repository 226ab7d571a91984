"""A scratch folder for one run or build: the input, and a stand-in for the workspace."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from aoc.solvers.scripts.injected import _aoc_names as names
from aoc.solvers.scripts.script import Script

MOST_COPIED = 2**20  # bytes; a larger file is linked


class Stage:
    def __init__(self, script: Script, text: str, final_newline: bool = True) -> None:
        self.script = script
        self.folder = Path(mkdtemp(prefix="aoc-")).resolve()
        self.root = script.root  # until it is copied
        self.input, self.bare = self.folder / "input.txt", self.folder / "bare.txt"
        self.input.write_bytes(text.encode() + b"\n" * final_newline)
        self.bare.write_bytes(text.encode())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def place(self, path: Path) -> Path:
        """Where a file of the workspace is for the script."""
        return self.root / path.relative_to(self.script.root)

    def in_players_terms(self, text: str) -> str:
        return text.replace(str(self.root), str(self.script.root))

    def copy_workspace(self, start: Path, input_names: Iterable[str]) -> None:
        """Copy the folders on the way to the script and to those inputs, and link the others."""
        script = self.script
        self.root = self.folder / "up" / "up" / script.root.name  # room for a name with ../..
        self.place(script.path.parent).mkdir(parents=True)
        for name in input_names:
            path = Path(os.path.normpath(self.place(start) / name))
            own = next((f / name for f in script.folders if os.path.isfile(f / name)), None)
            is_folder = os.path.isdir(start / name)
            if path.is_relative_to(self.folder) and not is_folder and own != script.path:
                with suppress(OSError):  # an earlier name is in its way
                    path.parent.mkdir(parents=True, exist_ok=True)
                    self._offer(path, own)
        self._fill(script.root)

    def _offer(self, path: Path, own: Path | None) -> None:
        os.link(self.bare if own and names.lacks_final_newline(str(own)) else self.input, path)

    def _fill(self, folder: Path) -> None:
        for own in folder.iterdir():
            path, name = self.place(own), own.relative_to(self.script.root).as_posix()
            if path.is_dir() and own.is_dir():
                self._fill(own)
            elif path.exists() or own.name == ".git":
                continue
            elif not own.is_file() or own.stat().st_size > MOST_COPIED:
                path.symlink_to(own)
            elif own != self.script.path and names.is_named_as_input(name, self.script.day):
                self._offer(path, own)
            elif not names.is_secret(name):
                with suppress(PermissionError):
                    shutil.copy(own, path)

    def mark_unread(self) -> None:
        for path in self.input, self.bare:
            os.utime(path, (0, 1))

    def was_read(self) -> bool:
        """Every name of the input is a link to one of two files, so their access times tell."""
        return any(not p.exists() or p.stat().st_atime > 0 for p in (self.input, self.bare))

    def can_tell_reads(self) -> bool:
        """A file system may keep no access times."""
        self.input.read_bytes()
        return self.was_read()
