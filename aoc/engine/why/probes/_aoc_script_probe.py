"""Start a probe inside a script's interpreter. Its name keeps clear of the player's own modules."""

from __future__ import annotations

import atexit
import json
import os
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from io import FileIO  # unlike `open`, its use is not taken for the script's
from types import ModuleType
from typing import Any


def start(arguments: dict[str, Any]) -> None:
    path = os.path.join(os.path.dirname(__file__), arguments["probe"] + ".py")
    probe = ModuleType("_aoc_" + arguments["probe"])
    SourceFileLoader(probe.__name__, path).exec_module(probe)
    reports = FileIO(arguments["reports"], "w")

    @lru_cache(maxsize=1000)
    def players_file(name: str) -> str | None:
        copy = os.path.abspath(name)
        original: str = arguments["players_path"](copy)
        is_library = original == copy or "site-packages" in copy or not name.endswith(".py")
        return None if is_library else original

    def report(value: object) -> None:
        reports.write(json.dumps(value).encode() + b"\n")

    atexit.register(probe.start(arguments["settings"], players_file, report))
