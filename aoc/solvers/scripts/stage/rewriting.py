"""Change the content of a file as it is copied for a script: hide tokens, and replace paths."""

import os
import re
from pathlib import Path

from aoc.solvers.scripts.stage.names import is_secret, is_usual_input
from aoc.system import PATHS_IGNORE_CASE

NO_TOKEN = "none"  # stands in for the token, for a helper that will not start without one
SESSION_COOKIE = re.compile(rb"53616c7465645f5f[0-9a-f]{64,}")  # all the site's tokens begin so
ABSOLUTE_PATH = re.compile(rb"""(?<=["'])(?:/(?:home|Users|mnt)/|[A-Z]:[\\/])[^"'\n]+(?=["'])""")


def without_secrets(name: str, content: bytes) -> bytes:
    """Return a file's content with a placeholder for any token in it."""
    if not is_secret(name):
        return SESSION_COOKIE.sub(NO_TOKEN.encode(), content)
    settings = re.findall(rb"(?m)^(?:export )?\w+ ?=", content)  # as in a .env file
    return b"\n".join(setting + NO_TOKEN.encode() for setting in settings or [b""])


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
