"""Turn an exception that a solver raised into a Failure."""

import sys
from types import TracebackType

from aoc.errors import InputError, PluginError
from aoc.model import Failure
from aoc.solvers.locations import Location, solver_location

SOLVER_ERRORS = (Exception, SystemExit)
KEPT_CALLS = 12  # at each end of a long traceback


def explain(error: BaseException) -> Failure:
    """Return the Failure for an exception.

    One of our own errors becomes a single line. Any other gets a traceback that starts in the
    solver's own code.
    """
    if isinstance(error, getattr(sys.modules.get("bdb"), "BdbQuit", ())):
        raise KeyboardInterrupt from None  # the player quit the debugger
    if isinstance(error, PluginError):
        notes = getattr(error, "__notes__", [])  # such as a compiler's output
        return Failure("plugin", str(error), "\n".join([str(error), *notes]) if notes else None)
    if isinstance(error, InputError):
        return Failure("input", str(error))
    import traceback

    location = _location(error)
    file, line = (location.file, location.line) if location else (None, None)
    while error.__traceback__ and _is_framework(error.__traceback__):
        error.__traceback__ = error.__traceback__.tb_next
    for raised in error, error.__cause__ or error.__context__:
        if raised:
            _shorten(raised)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    text = "".join(traceback.format_exception(error)).rstrip()
    return Failure("crash", message, text, file, line)


def _location(error: BaseException) -> Location | None:
    """Return the line of the solver's own code at which the exception was raised."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return Location(error.filename, error.lineno, "<module>")
    codes = [(call.tb_frame.f_code, call.tb_lineno) for call in reversed(_calls(error))]
    return solver_location(Location(code.co_filename, line, code.co_name) for code, line in codes)


def _calls(error: BaseException) -> list[TracebackType]:
    """Return the entries of an exception's traceback, the outermost first."""
    calls, call = [], error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    return calls


def _is_framework(call: TracebackType) -> bool:
    module = call.tb_frame.f_globals.get("__name__", "")
    is_ours = module.partition(".")[0] in ("aoc", "contextlib", "importlib", "pluggy")
    return is_ours and not module.startswith("aoc.days")


def _shorten(error: BaseException) -> None:
    """Cut the middle out of a long traceback.

    Python already folds the repeats of one function, but not a recursion through several.
    """
    calls = _calls(error)
    if len(calls) > 3 * KEPT_CALLS:
        calls[KEPT_CALLS - 1].tb_next = calls[-KEPT_CALLS]
        error.add_note(f"({len(calls) - 2 * KEPT_CALLS:,} calls in the middle are left out)")
