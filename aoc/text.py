"""Files to text, so that the way a file was saved makes no difference."""

import tomllib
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
    """Write new text for a player's file, with the BOM and line ends that the file has."""
    old = path.read_bytes().decode() if path.exists() else ""
    bom = "\ufeff" if old.startswith("\ufeff") else ""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(bom + text, encoding="utf-8", newline="\r\n" if "\r\n" in old else "\n")
