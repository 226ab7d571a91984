"""Create the scratch folder of one run or build. Nothing in it links to the player's files."""

import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import Self

from aoc.solvers.scripts.stage import rewriting
from aoc.solvers.scripts.stage.selection import Selection
from aoc.system import ACCESS_TIMES_ARE_RELIABLE
from aoc.system.scratch import scratch_folder

# Each copy of the input gets these access and modification times, so that a read or a write shows.
UNREAD_TIMES = 0, 1


class Stage:
    """A temporary folder with a new home folder, and the copy of the workspace inside that."""

    def __init__(self, selection: Selection, working_folder: Path) -> None:
        self.selection, self.script = selection, selection.script
        self._temporary = scratch_folder()
        self.folder = Path(self._temporary.name).resolve()
        self.home = self.folder / "home"
        self.root = self.home / _path_from_home(self.script.root)
        self.path = self.copy_of(self.script.path)
        self.working_folder = self.copy_of(working_folder)
        self.input = self.folder / "input.txt"  # for standard input, an argument and aocd
        self.inputs: list[Path] = []  # every file that holds the input

    def __enter__(self) -> Self:
        with suppress(ValueError):  # only the main thread can handle signals
            self._old_handler = signal.signal(signal.SIGTERM, self._clean_up_and_end)
        return self

    def __exit__(self, *error: object) -> None:
        self._temporary.cleanup()
        with suppress(AttributeError):
            signal.signal(signal.SIGTERM, self._old_handler or signal.SIG_DFL)

    def _clean_up_and_end(self, *details: object) -> None:
        self.__exit__()
        signal.raise_signal(signal.SIGTERM)

    def copy_of(self, path: Path) -> Path:
        return self.root / path.relative_to(self.script.root)

    def with_players_paths(self, text: str) -> str:
        """Return a script's output with the player's own paths in place of those of the copy."""
        text = text.replace(str(self.input), self.input.name)
        text = text.replace(str(self.root), str(self.script.root))
        return text.replace(self.root.as_posix(), self.script.root.as_posix())

    def locate(self, name: str | Path) -> Path:
        """Return the absolute path of a file that the script opens by that name."""
        return Path(os.path.normpath(self.working_folder / name))

    def copy_files(self, for_build: bool = False) -> None:
        """Copy the selected files, replacing the workspace's absolute path in their contents.

        A build gets a relative path instead, because the program later runs in another folder.
        """
        root = Path(os.path.relpath(self.root, self.working_folder)) if for_build else self.root
        for folder in self.selection.folders:
            self.copy_of(folder).mkdir(parents=True, exist_ok=True)
        if os.path.exists(self.script.root / ".git"):
            (self.root / ".git").mkdir()  # a helper may find the top of the repository by it
        for path in self.selection.files:
            with suppress(OSError):  # the script could not have read it either
                self._copy(path, root.as_posix())

    def _copy(self, path: Path, root: str) -> None:
        content = path.read_bytes()
        if path in self.selection.sources:
            content = rewriting.without_links(content, self.script.root)
        content = rewriting.with_workspace_moved(content, self.script.root, root)
        if path in self.selection.sources:
            content = rewriting.with_input_nearby(content, self.script.day)
        self.write(self.copy_of(path), rewriting.without_secrets(path.name, content))
        if os.access(path, os.X_OK):
            self.copy_of(path).chmod(0o755)

    def write(self, path: Path, content: bytes) -> None:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True)
        path.write_bytes(content)

    def add_input(self, path: Path, content: bytes) -> None:
        """Put the input in that file, unless it is outside the stage or a folder is in the way."""
        if path.is_relative_to(self.folder) and path not in self.inputs and path != self.path:
            with suppress(OSError):
                self.write(path, content)
                os.utime(path, UNREAD_TIMES)
                self.inputs.append(path)

    def inputs_read(self, opened: set[Path]) -> list[Path]:
        """Return the copies of the input that were read, or are among those known to be opened.

        A copy does not count if the script has overwritten it, as a failed download does.
        """

        def is_read(path: Path) -> bool:
            if not path.is_file():  # the script has deleted it
                return path in opened
            status = path.stat()
            return status.st_mtime == UNREAD_TIMES[1] and (_was_read(status) or path in opened)

        return list(filter(is_read, self.inputs))

    def records_reads(self) -> bool:
        """Return whether each copy of the input still shows the time at which it was last read."""
        if not all(path.is_file() for path in self.inputs):
            return False
        trial = self.folder / "trial"
        trial.write_bytes(b"?")
        os.utime(trial, UNREAD_TIMES)
        trial.read_bytes()
        return _was_read(trial.stat())


def _was_read(status: os.stat_result) -> bool:
    return ACCESS_TIMES_ARE_RELIABLE and status.st_atime > 0


def _path_from_home(workspace: Path) -> Path:
    """Return where the copy goes in the new home folder, so that a path like `~/aoc` finds it."""
    home = Path.home()
    return workspace.relative_to(home) if workspace.is_relative_to(home) else Path(workspace.name)
