"""Find where a solver was when its worker ended."""

import re

from aoc.solvers.locations import Location, solver_location


def last_location(stack: str) -> Location | None:
    """Return the solver's innermost line in a stack that faulthandler wrote.

    A process that has crashed, or that is stuck in C code, cannot send us data. This text is all
    that it leaves behind.
    """
    stack = stack.rpartition("Fatal Python error")[2]  # Windows also logs errors that were caught
    calls = re.findall(r'File "(.+)", line (\d+) in ([^\r\n]+)', stack)
    return solver_location(Location(file, int(line), function) for file, line, function in calls)


def describe(location: Location | None) -> str:
    """Return the words that add a location to a message, such as " at day01.py, line 5, in f"."""
    if location is None:
        return ""
    return f" at {location.file}, line {location.line}, in {location.function}"
