"""Where in the player's code a worker was when it ended."""

import os
import re
from pathlib import Path

from aoc.solvers.importer import FRAMEWORK

STANDARD_LIBRARY = Path(os.__file__).parent


def place(stack: str) -> str:
    """Words to add to a message, from faulthandler's list of calls, the latest first."""
    in_libraries = ""
    for name, line, function in re.findall(r'File "(.+)", line (\d+) in (.+)', stack):
        file, words = Path(name), f" at {name}, line {line}, in {function}"
        if file.is_relative_to(FRAMEWORK / "days"):
            return words
        if file.parent == FRAMEWORK / "solvers" or file.is_relative_to(FRAMEWORK / "engine"):
            break
        if file.is_relative_to(FRAMEWORK) or "pluggy" in file.parts or name.startswith("<"):
            continue
        if "site-packages" in file.parts:
            in_libraries = words  # the outermost, as a solver can be installed there too
        elif not file.is_relative_to(STANDARD_LIBRARY):
            return words
    return in_libraries
