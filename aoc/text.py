"""Files to text, so that the way a file was saved makes no difference."""

import os
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from aoc.errors import AocError

MAX_BYTES = 32 * 2**20


def normalize(text: str) -> str:
    """LF line ends, no BOM, and no line ends after the last line. Other whitespace stays."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def _read(stream: BinaryIO, name: str) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise AocError(f"{name} is over the limit of 32 MiB; check that it is the right file")
    try:
        return normalize(data.decode())
    except UnicodeDecodeError as error:
        raise AocError(f"{name} is not UTF-8 text (byte {error.start}); save it as UTF-8") from None


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return _read(stream, str(path))
    except OSError as error:
        raise AocError(f"cannot read {path}: {error.strerror}; check the path") from None


def read_stdin() -> str:
    with open(0, "rb", closefd=False) as stream:
        return _read(stream, "standard input")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_file(path))
    except tomllib.TOMLDecodeError as error:
        raise AocError(f"{path} is not valid TOML: {error}; fix it there") from None


def read_for_edit(path: Path) -> str:
    """A player's file with LF line ends and no BOM, but otherwise whole; empty if it is missing."""
    if not path.exists():
        return ""
    read_file(path)  # for its refusals
    return path.read_text(encoding="utf-8-sig")


def edit_file(path: Path, text: str) -> None:
    """Write a player's file in one step, so that it is old or new, and whole, whatever happens.

    It keeps its BOM, line ends and mode, and a link to it stays a link.
    """
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        old = b""
        if target.exists():
            with target.open("r+b") as stream:  # refuses a file that is read-only
                old = stream.read()
        encoding = "utf-8-sig" if old.startswith("\ufeff".encode()) else "utf-8"
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding=encoding, newline="\r\n" if b"\r\n" in old else "\n") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise AocError(f"cannot write {path}: {error.strerror}; fix that and run again") from None
    finally:
        with suppress(OSError):
            draft.unlink()
