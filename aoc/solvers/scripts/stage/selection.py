"""Choose the files of the workspace that a script may read, so that only those are copied.

Tools' folders, such as `target`, are never copied. Other days' files, large files and hidden
folders are copied only if their names appear in the script or in one of its helpers. A helper is
a source file whose name appears in the script or in another helper.
"""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from aoc.solvers.scripts.script import Script, source_text
from aoc.solvers.scripts.stage.names import (
    could_be_input,
    is_for_another_day,
    is_usual_input,
    numbers_in,
)

TOOL_FOLDERS = {".git", "node_modules", "target", "venv", "__pycache__", "site-packages"}
TOOL_MARKERS = {"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"}  # a folder with one is a tool's
LARGE_FILE = 2**20  # bytes
LARGE_FOLDER = 300  # entries
MOST_FILES = 1000  # once this many are chosen, a further folder is copied only if it is named


def walk(folder: Path) -> Iterator[Path]:
    """Yield the files below a folder, except for those in hidden folders and tools' folders."""
    for parent, folders, files in os.walk(folder):
        if Path(parent) != folder and not TOOL_MARKERS.isdisjoint(files + folders):
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f not in TOOL_FOLDERS and not f.startswith("."))
        yield from (Path(parent, name) for name in sorted(files))


def is_in_tool_folder(path: Path, root: Path) -> bool:
    """Return whether a path in the workspace at `root` is a tool's folder, or is inside one."""
    below_root = (folder for folder in (path, *path.parents) if root in folder.parents)
    return any(
        folder.name in TOOL_FOLDERS or any(os.path.exists(folder / m) for m in TOOL_MARKERS)
        for folder in below_root
    )


class Selection:
    """The files and folders to copy for one script."""

    def __init__(self, script: Script, extensions: Iterable[str], other_days: bool) -> None:
        """Choose the files for a script.

        `extensions` are the file extensions that a helper may have, besides that of the script.
        If `other_days` is true, the files of the other days are chosen too.
        """
        self.script = script
        self.files: list[Path] = []
        self.folders: list[Path] = []
        self.sources: dict[Path, str] = {}  # the script and the helpers that it names, as text
        self.left_out: list[Path] = []
        self._extensions = {script.path.suffix, *extensions}
        self._other_days = other_days
        self._seen = set(script.folders)
        self._add_folders(script.folders)
        self.add_source(script.path)

    def add_source(self, path: Path) -> None:
        """Choose a source file, and the files and folders whose names appear in it."""
        if path not in self.sources:
            self.sources[path] = source_text(path)
            self.add_files([path])
            self.add_named_in(self.sources[path])

    def add_files(self, paths: Iterable[Path]) -> None:
        """Choose these files, except for any that are outside the workspace."""
        inside = (path for path in paths if path.is_relative_to(self.script.root))
        self.files = list(dict.fromkeys([*self.files, *inside]))

    def add_named_in(self, text: str) -> None:
        """Choose the files and folders that a text names, and whatever those source files name."""
        while named := self.left_out_named_in(text):
            self.left_out = [path for path in self.left_out if path not in named]
            self.add_files(filter(os.path.isfile, named))
            self._add_folders(list(filter(os.path.isdir, named)))
        for path in [path for path in self.files if path.suffix in self._extensions]:
            is_in_package = path.parent not in self.script.folders
            if _mentions(text, path.stem) or (is_in_package and _mentions(text, path.parent.name)):
                self.add_source(path)

    def left_out_named_in(self, text: str) -> list[Path]:
        return [path for path in self.left_out if _mentions(text, path.stem)]

    def _add_folders(self, wanted: list[Path]) -> None:
        """Choose these folders, and then those below them, the nearest first."""
        queue = deque(wanted)
        while queue:
            folder = queue.popleft()
            entries = _entries(folder)
            is_tool_folder = not TOOL_MARKERS.isdisjoint(entry.name for entry in entries)
            if is_tool_folder and folder not in self.script.folders:
                continue
            is_too_much = len(entries) > LARGE_FOLDER or len(self.files) > MOST_FILES
            if is_too_much and folder not in wanted:
                self.left_out.append(folder)
                continue
            self.folders.append(folder)
            queue += self._add_entries(folder, entries)

    def _add_entries(self, folder: Path, entries: list[os.DirEntry[str]]) -> list[Path]:
        """Choose among a folder's files, and return the subfolders that are wanted."""
        script = self.script
        subfolders: list[Path] = []
        is_in_day_folder = script.day in numbers_in(str(folder.relative_to(script.root)))
        for entry in entries:
            path = folder / entry.name
            if entry.name in TOOL_FOLDERS or path in self._seen:
                continue
            is_other_day = not (self._other_days or is_in_day_folder) and self._is_other_day(path)
            if is_other_day or len(self.files) > 2 * MOST_FILES:
                self.left_out.append(path)
            elif os.path.isfile(entry):
                (self.left_out if entry.stat().st_size > LARGE_FILE else self.files).append(path)
            elif os.path.isdir(entry) and self._is_new_folder(entry):
                (self.left_out if entry.name.startswith(".") else subfolders).append(path)
        return subfolders

    def _is_other_day(self, path: Path) -> bool:
        """Return whether a name is another day's. The 5 in `weights5.txt` may mean anything."""
        if not is_for_another_day(path.stem, self.script.year, self.script.day):
            return False
        name = f"{path.parent.name}/{path.name}"
        is_data = bool(path.suffix) and could_be_input(name)
        return not is_data or any(is_usual_input(name, day) for day in numbers_in(path.stem))

    def _is_new_folder(self, entry: os.DirEntry[str]) -> bool:
        """Return False for a link to one of its own parent folders, which would loop for ever."""
        if not entry.is_symlink():
            return True
        target = Path(entry).resolve()
        return not any(folder.resolve().is_relative_to(target) for folder in Path(entry).parents)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return []


def _mentions(text: str, name: str) -> bool:
    """Return whether a name is a word in the text. A number must follow a quote or a slash."""
    if name not in text:
        return False
    before = r"""(?<=["'/\\])""" if name.isdigit() else r"(?<!\w)"
    return bool(re.search(rf"{before}{re.escape(name)}(?!\w)", text))
