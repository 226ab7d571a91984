"""Change the content of a file as it is copied for a script: hide tokens, and replace paths."""

import os
import re
from pathlib import Path

from aoc.solvers.scripts.stage.names import is_secret, is_usual_input
from aoc.system import PATHS_IGNORE_CASE

NO_TOKEN = "none"  # stands in for the token, for a helper that will not start without one
SESSION_COOKIE = re.compile(rb"53616c7465645f5f[0-9a-f]{64,}")  # all the site's tokens begin so
ABSOLUTE_PATH = re.compile(rb"""(?<=["'])(?:/(?:home|Users|mnt)/|[A-Z]:[\\/])[^"'\n]+(?=["'])""")
POSIX_PATH = re.compile(rb"""(?<=["'\s])(?:/[\w.-]{1,255}){2,20}""")


def without_secrets(name: str, content: bytes) -> bytes:
    """Return a file's content with a placeholder for any token in it."""
    if not is_secret(name):
        return SESSION_COOKIE.sub(NO_TOKEN.encode(), content)
    settings = re.findall(rb"(?m)^(?:export )?\w+ ?=", content)  # as in a .env file
    return b"\n".join(setting + NO_TOKEN.encode() for setting in settings or [b""])


def through_no_link(path: str, workspace: Path) -> str:
    """Return an absolute path that enters the workspace by a symbolic link, without that link.

    Any other path is returned as it is.
    """
    for folder in map(str, reversed([Path(path), *Path(path).parents])):
        real = os.path.realpath(folder)
        if path.startswith(folder) and os.path.isdir(real) and Path(real).is_relative_to(workspace):
            return real + path.removeprefix(folder)
    return path


def without_links(content: bytes, workspace: Path) -> bytes:
    """Return the source with the workspace's real path in place of any link that leads into it."""

    def replace(literal: re.Match[bytes]) -> bytes:
        return os.fsencode(through_no_link(os.fsdecode(literal[0]), workspace))

    return POSIX_PATH.sub(replace, content)


def with_workspace_moved(content: bytes, workspace: Path, new_path: str) -> bytes:
    """Return the content with the workspace's absolute path replaced, however it is spelled."""
    names = [os.fsencode(name).lower() for name in workspace.parts[1:]]
    lowered = content.lower()
    if b"\0" in content or any(name not in lowered for name in names):
        return content
    pieces = (re.escape(os.fsencode(piece)) for piece in workspace.as_posix().split("/"))
    pattern = rb"(?<![\w.~-])" + rb"(?:/|\\\\?)".join(pieces) + rb"(?![\w.-])"
    flags = re.IGNORECASE if PATHS_IGNORE_CASE else 0
    return re.sub(pattern, lambda _: os.fsencode(new_path), content, flags=flags)


def with_input_nearby(content: bytes, day: int) -> bytes:
    """Return the source with `input.txt` in place of a path such as `/home/me/day07.txt`."""

    def replace(literal: re.Match[bytes]) -> bytes:
        path = literal[0].decode(errors="replace")
        is_whole = bool(os.path.splitext(path)[1]) or path.endswith("input")
        return b"input.txt" if is_whole and is_usual_input(path, day) else literal[0]

    return ABSOLUTE_PATH.sub(replace, content)
