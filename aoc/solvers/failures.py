"""What a solver raised, as a Failure."""

import sys
from types import TracebackType

from aoc.errors import InputError, PluginError
from aoc.model import Failure

SOLVER_ERRORS = (Exception, SystemExit)
KEPT_CALLS = 12  # at each end of a long traceback


def explain(error: BaseException) -> Failure:
    """One line for what was foreseen; else a traceback that starts in the solver's own code."""
    if isinstance(error, getattr(sys.modules.get("bdb"), "BdbQuit", ())):
        raise KeyboardInterrupt from None  # the player quit the debugger
    if isinstance(error, PluginError):
        notes = getattr(error, "__notes__", [])  # such as a compiler's words
        return Failure("plugin", str(error), "\n".join([str(error), *notes]) if notes else None)
    if isinstance(error, InputError):
        return Failure("input", str(error))
    import traceback

    while error.__traceback__ and _is_machinery(error.__traceback__):
        error.__traceback__ = error.__traceback__.tb_next
    for raised in error, error.__cause__ or error.__context__:
        if raised:
            _shorten(raised)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Failure("crash", message, "".join(traceback.format_exception(error)).rstrip())


def _is_machinery(call: TracebackType) -> bool:
    module = call.tb_frame.f_globals.get("__name__", "")
    is_ours = module.partition(".")[0] in ("aoc", "contextlib", "importlib", "pluggy")
    return is_ours and not module.startswith("aoc.days")


def _shorten(error: BaseException) -> None:
    """Python folds the repeats of one function, but not a recursion through several."""
    calls, call = [], error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    if len(calls) > 3 * KEPT_CALLS:
        calls[KEPT_CALLS - 1].tb_next = calls[-KEPT_CALLS]
        error.add_note(f"({len(calls) - 2 * KEPT_CALLS:,} calls in the middle are left out)")
