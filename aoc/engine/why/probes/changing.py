"""Import a changed version of a solver's file in place of the real one. Nothing on disk changes.

The player never meant the changed code to run. So while it does, writing a file, starting a program
and using the network all fail.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from typing import Any

FORBIDDEN = "os.", "shutil.", "subprocess.", "socket.", "sqlite3.", "ctypes.", "webbrowser."
ALLOWED = "os.chdir", "os.listdir", "os.scandir"
WRITING = os.O_WRONLY | os.O_RDWR

is_guarding = False


def _guard(event: str, arguments: tuple[Any, ...]) -> None:
    if is_guarding:
        is_write = event == "open" and arguments[2] & WRITING
        if is_write or (event.startswith(FORBIDDEN) and event not in ALLOWED):
            raise PermissionError(f"a changed solver may not use {event}")


sys.addaudithook(_guard)


def start(
    settings: dict[str, Any],
    players_file: Callable[[str], str | None],
    report: Callable[[object], None],
) -> Callable[[], None]:
    global is_guarding
    get_code = SourceFileLoader.get_code

    def get_changed_code(loader: SourceFileLoader, name: str) -> Any:
        if players_file(loader.path) != settings["file"]:
            return get_code(loader, name)
        report("changed")
        return compile(settings["source"], loader.path, "exec", dont_inherit=True)

    def stop() -> None:
        global is_guarding
        is_guarding = False
        del SourceFileLoader.get_code  # which uncovers the inherited one

    SourceFileLoader.get_code = get_changed_code  # type: ignore[method-assign, assignment]
    is_guarding = True
    return stop
