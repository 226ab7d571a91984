"""A scratch folder for one run or build: the input, and a stand-in for the workspace."""

import os
import shutil
import signal
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from aoc.solvers.scripts.injected import _aoc_names as names
from aoc.solvers.scripts.script import Script, source_text

MOST_COPIED = 2**20  # bytes; a larger file is linked
UNREAD = 0, 1  # times of access and change; a read then updates the first


class Stage:
    def __init__(
        self, script: Script, text: str, newline: str = "\n", final_newline: bool = True
    ) -> None:
        self.script = script
        self.folder = Path(mkdtemp(prefix="aoc-")).resolve()
        self.root = script.root  # until it is copied
        self.input, self.bare = self.folder / "input.txt", self.folder / "bare.txt"
        self.input.write_text(text + "\n" * final_newline, "utf-8", newline=newline)
        self.bare.write_text(text, "utf-8", newline=newline)
        self._sizes = {path: path.stat().st_size for path in (self.input, self.bare)}
        for path in self._sizes:
            os.utime(path, UNREAD)

    def __enter__(self) -> Self:
        with suppress(ValueError):  # in a thread
            self._on_term = signal.signal(signal.SIGTERM, self._end)
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        with suppress(AttributeError):
            signal.signal(signal.SIGTERM, self._on_term or signal.SIG_DFL)

    def _end(self, *details: object) -> None:
        """A run that is stopped leaves no folder behind."""
        self.__exit__()
        signal.raise_signal(signal.SIGTERM)

    def place(self, path: Path) -> Path:
        """Where a file of the workspace is for the script."""
        return self.root / path.relative_to(self.script.root)

    def in_players_terms(self, text: str) -> str:
        text = text.replace(str(self.input), self.input.name)
        return text.replace(str(self.root), str(self.script.root))

    def copy_workspace(self, inputs: Iterable[str], others: Iterable[str] = ()) -> None:
        """Copy the folders on the way to the script and to those files, and link the rest."""
        script, start = self.script, self.script.path.parent
        self.root = self.folder / "up" / "up" / script.root.name  # room for a name with ../..
        self.place(start).mkdir(parents=True)
        for name in others:
            folder = Path(os.path.normpath(start / name)).parent
            if folder.is_relative_to(script.root) and os.path.isdir(folder):
                self.place(folder).mkdir(parents=True, exist_ok=True)
        for name in inputs:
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
            elif not own.is_file():
                path.symlink_to(own)
            elif own != self.script.path and names.is_named_as_input(name, self.script.day):
                self._offer(path, own)
            elif own.stat().st_size > MOST_COPIED:
                path.symlink_to(own)
            elif not names.is_secret(name):
                with suppress(PermissionError):
                    shutil.copy(own, path)

    def submitted(self) -> str:
        """What the script gave to aocd, a line an answer."""
        notes = self.folder / "submitted"
        return source_text(notes) if notes.exists() else ""

    def was_read(self) -> bool:
        """Every name of the input is a link to one of two files, so their access times tell.

        It does not count if the script has written over it, as a failed download does.
        """
        found = {path: path.stat() for path in self._sizes if path.exists()}
        is_whole = all(found[path].st_size == self._sizes[path] for path in found)
        return is_whole and any(status.st_atime > 0 for status in found.values())

    def can_tell_reads(self) -> bool:
        """A file system may keep no access times."""
        probe = self.folder / "probe"
        probe.write_text("?")
        os.utime(probe, UNREAD)
        probe.read_text()
        return probe.stat().st_atime > 0
