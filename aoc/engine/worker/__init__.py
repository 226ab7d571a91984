"""Run a solver in a process of its own, so that it can be limited and stopped."""

from aoc.engine.worker.in_process import InProcessWorker, is_debugger_running
from aoc.engine.worker.limits import Limits
from aoc.engine.worker.supervisor import DebuggerQuit, TaskStopped, Worker, wait_for_any

__all__ = [
    "DebuggerQuit",
    "InProcessWorker",
    "Limits",
    "TaskStopped",
    "Worker",
    "is_debugger_running",
    "wait_for_any",
]
