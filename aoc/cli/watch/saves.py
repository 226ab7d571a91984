"""The files that a run depends on, and whether they have changed.

An event only says when to look: the files themselves say what changed. So a folder that is made,
or removed and put back, loses no save. Each folder is watched by itself, as a workspace can hold
a virtual environment, or be a home directory.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from watchfiles import Change, watch

from aoc.model import WORKSPACE, Solver
from aoc.solvers.days import places
from aoc.workspace import Workspace

QUIET_MS = 10  # an editor's save is several events; a look follows when they have paused this long
DEPTH = 6  # folders below the top of a tree
NOT_SOURCES = {"__pycache__", "node_modules", "site-packages", "target", "venv"}
ENVIRONMENTS = "pyvenv.cfg", "conda-meta"  # what marks the folder of one
HEADERS = ".h", ".hh", ".hpp"


class Version(NamedTuple):
    stamp: tuple[int, ...]  # differs after any save
    contents: int  # their hash


class Saves:
    def __init__(self, workspace: Workspace, named: Iterable[Path] = ()) -> None:
        self._plugins = os.path.join(workspace.plugins, "")
        is_project = (workspace.root / "pyproject.toml").exists()
        self._trees = {workspace.plugins: DEPTH, workspace.root: DEPTH if is_project else 1}
        self._suffixes = {".py", ".toml", *_script_suffixes(workspace)}
        self._named = {os.path.abspath(path) for path in named}
        self._folders: set[str] = set()
        self._events: Iterator[set[tuple[Change, str]]] | None = None
        self._must_look = False  # as an event is lost while the folders are changed
        self._known: dict[str, Version] = {}
        self._known = self._look()

    def add_solvers(self, workspace: Workspace, solvers: Sequence[Solver]) -> None:
        """Their files, wherever they are, and the packages that they come from."""
        origins = {solver.origin for solver in solvers} - {WORKSPACE}
        trees = {place.folder: DEPTH for place in places(workspace) if place.origin in origins}
        named = {str(file) for solver in solvers for file in solver.files}
        suffixes = _script_suffixes(workspace)
        is_wider = trees.keys() - self._trees.keys() or suffixes - self._suffixes
        self._trees |= trees
        self._named |= named
        self._suffixes |= suffixes
        if is_wider or named - self._known.keys():
            self._known = self._look() | self._known

    def add_file(self, path: Path) -> None:
        if str(path) not in self._named:
            self._named.add(str(path))
            self._known = self._look() | self._known

    def is_saved(self) -> bool:
        """Whether a file was saved since the last call. It waits a moment for an event."""
        events = next(self._events) if self._events else set()
        if not (self._must_look or any(self._concerns(path) for _, path in events)):
            return False
        self._must_look = False
        is_moved = not self._events or any(path in self._folders for _, path in events)
        old, self._known = self._known, self._look(listen_anew=is_moved)
        return _contents(old) != _contents(self._known) or any(
            version != old[path] and (path.startswith(self._plugins) or path in self._named)
            for path, version in self._known.items()  # elsewhere, a solver may write its own
        )

    def has_changed(self) -> bool:
        """Whether any file's contents differ, whatever its date and the events say."""
        old, self._known = self._known, {}
        self._known = self._look()
        return _contents(old) != _contents(self._known)

    @contextmanager
    def own_edit(self, path: Path) -> Iterator[None]:
        """What is written to the file meanwhile is no save. One from before still is."""
        name = str(path)
        is_current = _version(name, None) == self._known.get(name)
        yield
        if is_current and (version := _version(name, None)):
            self._known[name] = version

    def _concerns(self, path: str) -> bool:
        return self._is_source(path) or path in self._folders or os.path.isdir(path)

    def _is_source(self, path: str) -> bool:
        return path in self._named or os.path.splitext(path)[1] in self._suffixes

    def _look(self, listen_anew: bool = False) -> dict[str, Version]:
        """The files are listed after every folder is listened to, so that no save falls between."""
        folders, files = self._list()
        while listen_anew or folders != self._folders:
            self._listen(folders)
            listen_anew = False
            folders, files = self._list()
        versions = ((path, _version(path, self._known.get(path))) for path in files)
        return {path: version for path, version in versions if version}

    def _list(self) -> tuple[set[str], set[str]]:
        folders: set[str] = set()
        files, links = set(self._named), set(self._named)
        for top, depth in self._trees.items():
            for entry in _walk(str(top), depth, folders):
                if self._is_source(entry.path):
                    files.add(entry.path)
                    links.update([entry.path] if entry.is_symlink() else [])
        targets = links | {os.path.realpath(path) for path in links}
        folders.update(filter(os.path.isdir, map(os.path.dirname, targets)))
        self._named |= targets
        return folders, files | targets

    def _listen(self, folders: set[str]) -> None:
        self._folders, self._events, self._must_look = folders, None, True
        events = watch(
            *folders,
            watch_filter=None,
            debounce=10 * QUIET_MS,
            step=QUIET_MS,
            rust_timeout=1,
            yield_on_timeout=True,
            recursive=False,
        )
        with suppress(FileNotFoundError):  # a folder has just gone; the next look tries again
            next(events)  # it listens from its first call on
            self._events = events


def _walk(folder: str, depth: int, seen: set[str]) -> Iterator[os.DirEntry[str]]:
    """The files of a tree, but for hidden ones and those of tools. `seen` gets its folders."""
    try:
        entries = [] if folder in seen else list(os.scandir(folder))
    except OSError:
        return
    seen.add(folder)
    for entry in entries:
        if entry.name.startswith((".", "#")) or entry.name in NOT_SOURCES:
            continue
        if not entry.is_dir():
            yield entry
        elif depth and not any(os.path.exists(f"{entry.path}/{mark}") for mark in ENVIRONMENTS):
            yield from _walk(entry.path, depth - 1, seen)


def _version(path: str, known: Version | None) -> Version | None:
    """None if there is no such file. It is read only if it was saved since the known version."""
    try:
        status = os.stat(path)
        stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        if known and known.stamp == stamp:
            return known
        return Version(stamp, hash(Path(path).read_bytes())) if os.path.isfile(path) else None
    except OSError:
        return None


def _contents(versions: dict[str, Version]) -> dict[str, int]:
    return {path: version.contents for path, version in versions.items()}


def _script_suffixes(workspace: Workspace) -> set[str]:
    tables = workspace.tables.get("scripts")
    if not isinstance(tables, list):
        return set()
    paths = [Path(str(table.get("path"))) for table in tables if isinstance(table, dict)]
    return {*HEADERS, *(path.suffix for path in paths if path.suffix)}
