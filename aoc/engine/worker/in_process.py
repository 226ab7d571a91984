"""Run a solver in our own process, where pytest or a debugger can reach it."""

import sys
from collections.abc import Iterator
from types import FrameType
from typing import TypeVar

from aoc.engine.worker.supervisor import Task, Worker

T = TypeVar("T")


class InProcessWorker(Worker):
    """Calls each task directly. It starts no process, and so it enforces no limits."""

    def run(self, task: Task[T], *arguments: object, timed: bool = True) -> Iterator[T | None]:
        yield from task(*arguments)


def is_debugger_running() -> bool:
    """Return whether pdb or an editor's debugger is running this process.

    It is not enough that a debugger's module is imported: doctest, for one, imports pdb.
    """
    pydevd = sys.modules.get("pydevd")  # the debugger of PyCharm and of VS Code
    if pydevd and pydevd.get_global_debugger():
        return True
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__") != "bdb":
        frame = frame.f_back
    return frame is not None
