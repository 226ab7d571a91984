"""Read and write text files, so that the way in which a file was saved makes no difference."""

import os
import time
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import webencodings

from aoc.errors import AocError

MAX_BYTES = 32 * 2**20
CHUNK_BYTES = 2**16  # a read reserves all the memory that it asks for, which is slow on Windows
REPLACE_PAUSES = (0.01, 0.05, 0.2, 0.5, 1, 2)  # seconds


def normalize(text: str) -> str:
    """Return the text with LF line ends, and without a BOM or line ends after the last line."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def _read(stream: BinaryIO, name: str) -> str:
    """Decode UTF-8, or UTF-16 with a BOM, which is what `>` writes in Windows PowerShell."""
    data = bytearray()
    while chunk := stream.read(CHUNK_BYTES):
        data += chunk
        if len(data) > MAX_BYTES:
            raise AocError(f"{name} is over the limit of 32 MiB; check that it is the right file")
        if len(chunk) < CHUNK_BYTES:
            break  # that was the end, and a terminal would wait for another
    try:
        text, _ = webencodings.decode(data, "utf-8", "strict")  # type: ignore[no-untyped-call]
    except UnicodeDecodeError as error:
        raise AocError(f"{name} is not UTF-8 text (byte {error.start}); save it as UTF-8") from None
    return normalize(text)


def read_file(path: Path) -> str:
    """Return a file's normalized text."""
    try:
        with path.open("rb") as stream:
            return _read(stream, str(path))
    except OSError as error:
        # For a directory, Windows says "Permission denied".
        reason = "Is a directory" if os.path.isdir(path) else error.strerror
        raise AocError(f"cannot read {path}: {reason}; check the path") from None


def read_stdin() -> str:
    """Return the normalized text of standard input."""
    with open(0, "rb", closefd=False) as stream:
        return _read(stream, "standard input")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_file(path))
    except tomllib.TOMLDecodeError as error:
        raise AocError(f"{path} is not valid TOML: {error}; fix it there") from None


def read_for_edit(path: Path) -> str:
    """Return a file's text for `edit_file`, with its final line ends, or "" if it is missing."""
    if not path.exists():
        return ""
    read_file(path)  # raises a clear error if it is too large or cannot be read
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:  # git and other tools would not read what we add to it
        raise AocError(f"{path} is UTF-16, which cannot be edited; save it as UTF-8") from None


def edit_file(path: Path, text: str) -> None:
    """Replace a player's file in one step, so that it is never left half written.

    The file keeps its BOM, line ends and permissions, and a symbolic link to it stays a link.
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
        replace_file(draft, target)
    except OSError as error:
        raise AocError(f"cannot write {path}: {error.strerror}; fix that and run again") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_file(source: Path | str, path: Path) -> None:
    """Call os.replace, with retries: Windows refuses while another program has the file open."""
    for pause in REPLACE_PAUSES:
        with suppress(PermissionError):
            return os.replace(source, path)
        time.sleep(pause)
    os.replace(source, path)
