"""Track the files that a run depends on, and tell when one of them has been saved.

We compare the files themselves with what they were. A notification from the system only makes us
compare sooner. So no save is lost when folders come and go, or on a drive with no notifications.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from aoc.cli.watch.notifications import Notifications
from aoc.model import WORKSPACE, Solver
from aoc.solvers.days import day_packages
from aoc.solvers.scripts import source_extensions
from aoc.workspace import Workspace

DEPTH = 6  # how many folders deep we look in a tree
SKIPPED_FOLDERS = {"__pycache__", "node_modules", "site-packages", "target", "venv"}
ENVIRONMENT_MARKERS = "pyvenv.cfg", "conda-meta"  # a folder with one of these is skipped too
SCAN_SECONDS = 0.5  # between two scans when no notification comes
SCAN_SHARE = 0.02  # a large tree is scanned less often, to use no more than this share of a core


class Version(NamedTuple):
    stamp: tuple[int, ...]  # the file's times, size and inode, which differ after any save
    contents: int  # a hash


class WatchedFiles:
    def __init__(self, workspace: Workspace, named: Iterable[Path] = ()) -> None:
        self._plugins = os.path.join(workspace.plugins, "")
        is_project = (workspace.root / "pyproject.toml").exists()
        self._trees = {workspace.plugins: DEPTH, workspace.root: DEPTH if is_project else 1}
        self._suffixes = {".py", ".toml", *source_extensions(workspace)}
        self._named = {os.path.abspath(path) for path in named}  # watched wherever they are
        self._notifications = Notifications()
        self._shown_warning: str | None = None
        self._next_scan = 0.0
        self._is_saved = False
        self._known = self._scan({})

    def add_solvers(self, workspace: Workspace, solvers: Sequence[Solver]) -> None:
        """Also watch these solvers' files, and the packages that they come from."""
        origins = {solver.origin for solver in solvers} - {WORKSPACE}
        trees = {p.folder: DEPTH for p in day_packages(workspace) if p.origin in origins}
        named = {str(file) for solver in solvers for file in solver.files}
        suffixes = source_extensions(workspace)
        is_wider = trees.keys() - self._trees.keys() or suffixes - self._suffixes
        self._trees |= trees
        self._named |= named
        self._suffixes |= suffixes
        if is_wider or named - self._known.keys():
            self._known = self._scan(self._known) | self._known

    def add_file(self, path: Path) -> None:
        if str(path) not in self._named:
            self._named.add(str(path))
            self._known = self._scan(self._known) | self._known

    def poll(self) -> bool:
        """Wait a moment, and return whether there is a save that `take_save` has not reported."""
        paths = self._notifications.changed_paths()
        if monotonic() >= self._next_scan or any(map(self._is_relevant, paths)):
            if paths & self._notifications.folders:
                self._notifications.folders = set()  # a folder was replaced, so listen anew
            old, self._known = self._known, self._scan(self._known)
            self._is_saved |= self._differs(old)
        return self._is_saved

    def take_save(self) -> bool:
        """Wait a moment, and return whether a file was saved since the last call."""
        is_saved, self._is_saved = self.poll(), False
        return is_saved

    def take_warning(self) -> str | None:
        """Return the reason why the system does not notify us, the first time that there is one."""
        if self._notifications.warning and not self._shown_warning:
            self._shown_warning = self._notifications.warning
            return self._shown_warning
        return None

    def has_changed(self) -> bool:
        """Read every file, whatever its times say, and return whether any has new contents."""
        old, self._known = self._known, self._scan({})
        has_changed = self._is_saved or _contents(old) != _contents(self._known)
        self._is_saved = False
        return has_changed

    @contextmanager
    def ignoring_changes_to(self, path: Path) -> Iterator[None]:
        """Do not count a write to this file within the `with` block as a save."""
        name = str(path)
        is_current = _version(name, None) == self._known.get(name)
        yield
        if is_current and (version := _version(name, None)):
            self._known[name] = version

    def _differs(self, old: dict[str, Version]) -> bool:
        """Return whether a file has new contents, or a day's file was saved even without any.

        Other files must have new contents, because a solver may write the same one in every run.
        """
        return _contents(old) != _contents(self._known) or any(
            version != old[path] and (path.startswith(self._plugins) or path in self._named)
            for path, version in self._known.items()
        )

    def _is_relevant(self, path: str) -> bool:
        return self._is_source(path) or path in self._notifications.folders or os.path.isdir(path)

    def _is_source(self, path: str) -> bool:
        return path in self._named or os.path.splitext(path)[1] in self._suffixes

    def _scan(self, known: dict[str, Version]) -> dict[str, Version]:
        """Return the version of every watched file, and listen to the folders that they are in."""
        start = monotonic()
        folders, files = self._list()
        versions = {path: _version(path, known.get(path)) for path in files}
        self._next_scan = monotonic() + max(SCAN_SECONDS, (monotonic() - start) / SCAN_SHARE)
        if folders != self._notifications.folders:
            self._notifications.listen(folders)
            self._next_scan = 0.0  # a save just before we listened had no notification
        return {path: version for path, version in versions.items() if version}

    def _list(self) -> tuple[set[str], set[str]]:
        """Return the folders and the files to watch, with the targets of symbolic links."""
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


def _walk(folder: str, depth: int, seen: set[str]) -> Iterator[os.DirEntry[str]]:
    """Yield a tree's files, except hidden ones and those of tools. Add its folders to `seen`."""
    try:
        entries = [] if folder in seen else list(os.scandir(folder))
    except OSError:
        return
    seen.add(folder)
    for entry in entries:
        if entry.name.startswith((".", "#")) or entry.name in SKIPPED_FOLDERS:
            continue
        # `entry.is_dir()` would raise an error for a link that leads in a circle.
        if not (os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()):
            yield entry
        elif depth and not any(os.path.exists(f"{entry.path}/{m}") for m in ENVIRONMENT_MARKERS):
            yield from _walk(entry.path, depth - 1, seen)


def _version(path: str, known: Version | None) -> Version | None:
    """Return a file's version, or None if it is missing. It is read only if its stamp is new."""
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
