"""Find aocd's folders, and read, write and lock the files in them safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from aoc.errors import AocError
from aoc.text import replace_file

LOCK_TIMEOUT = 120  # seconds; no run holds the lock for that long


def data_dir() -> Path:
    return _first_absolute(Path(os.environ.get("AOCD_DIR", "~/.config/aocd")).expanduser())


def config_dir() -> Path:
    return _first_absolute(Path(os.environ.get("AOCD_CONFIG_DIR", data_dir())).expanduser())


@cache
def _first_absolute(path: Path) -> Path:
    """Return the absolute path. It is cached, because a solver may change the current folder."""
    return path.absolute()


def read(path: Path) -> str:
    """Return a cached file's text. A missing or damaged file is empty, so it is fetched again."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, UnicodeDecodeError):
        return ""


def write(path: Path, text: str, mode: int = 0o600) -> None:
    """Write a file atomically. By default only its owner can read it."""
    from tempfile import mkstemp

    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = mkstemp(dir=path.parent)
    try:
        with open(handle, "wb") as file:
            file.write(text.encode())
        os.chmod(name, mode)
        replace_file(name, path)
    finally:
        Path(name).unlink(missing_ok=True)


def make_private(path: Path) -> None:
    with suppress(OSError):  # missing, or on a read-only mount
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)


@contextmanager
def lock(path: Path | None = None) -> Iterator[None]:
    """Hold a re-entrant lock that is shared between processes.

    The default lock lets one run at a time make requests and write to the cache.
    """
    from filelock import FileLock, Timeout

    path = path or data_dir() / "aoc.lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, is_singleton=True).acquire(LOCK_TIMEOUT):
            yield
    except Timeout:
        raise AocError(f"another run is holding {path}; let it finish, or stop it") from None
