"""aocd's folders, and safe ways to change what is in them."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from aoc.errors import AocError

LOCK_PATIENCE = 120  # seconds; longer than the requests of any one holder can take
REPLACE_PAUSES = (0.01, 0.05, 0.2, 0.5, 1, 2)  # seconds


def data_dir() -> Path:
    return _anchored(Path(os.environ.get("AOCD_DIR", "~/.config/aocd")).expanduser())


def config_dir() -> Path:
    return _anchored(Path(os.environ.get("AOCD_CONFIG_DIR", data_dir())).expanduser())


@cache
def _anchored(path: Path) -> Path:
    """A relative folder stays where it first was, though a solver changes the current one."""
    return path.absolute()


def read(path: Path) -> str:
    """A cache file's text; empty if it is missing or not text, so that it is fetched again."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, UnicodeDecodeError):
        return ""


def write(path: Path, text: str, mode: int = 0o600) -> None:
    """Replace a file in one step, so that a kill leaves it whole. By default it is private."""
    from tempfile import mkstemp

    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = mkstemp(dir=path.parent)
    try:
        with open(handle, "wb") as file:
            file.write(text.encode())
        os.chmod(name, mode)
        _replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)


def _replace(source: str, path: Path) -> None:
    """Windows refuses while a reader or a virus scanner has the file open, which soon passes."""
    for pause in REPLACE_PAUSES:
        with suppress(PermissionError):
            return os.replace(source, path)
        time.sleep(pause)
    os.replace(source, path)


def make_private(path: Path) -> None:
    with suppress(OSError):  # missing, or on a read-only mount
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)


@contextmanager
def lock() -> Iterator[None]:
    """One run at a time talks to the site and writes to the cache. Re-entrant."""
    from filelock import FileLock, Timeout

    path = data_dir() / "aoc.lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, is_singleton=True).acquire(LOCK_PATIENCE):
            yield
    except Timeout:
        raise AocError(f"another run is holding {path}; let it finish, or stop it") from None
