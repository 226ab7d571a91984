"""Find the line of the solver's own code in a call stack."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.importer import FRAMEWORK

STANDARD_LIBRARY = Path(os.__file__).parent


class Location(NamedTuple):
    file: str
    line: int
    function: str


def solver_location(calls: Iterable[Location]) -> Location | None:
    """Return the innermost call that is in the solver's own code. `calls` starts innermost.

    A solver can be installed in site-packages, among the libraries that it uses. In that case,
    the outermost call in site-packages is the solver's.
    """
    installed = None
    for call in calls:
        file = Path(call.file)
        if file.is_relative_to(FRAMEWORK / "days"):
            return call
        if file.parent == FRAMEWORK / "solvers" or file.is_relative_to(FRAMEWORK / "engine"):
            break  # this is where we called the solver
        if file.is_relative_to(FRAMEWORK) or "pluggy" in file.parts or call.file.startswith("<"):
            continue
        if "site-packages" in file.parts:
            installed = call
        elif not file.is_relative_to(STANDARD_LIBRARY):
            return call
    return installed
