"""Run a solver in a process of its own, so that it can be limited and stopped."""

from aoc.engine.worker.supervisor import Limits, Worker

__all__ = ["Limits", "Worker"]
