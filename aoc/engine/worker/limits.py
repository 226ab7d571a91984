"""The limits on a worker, and the measuring of its memory."""

from contextlib import suppress
from typing import NamedTuple

from aoc.system import processes

CHILDREN_EVERY = 5  # measurements; finding children means reading the machine's list of processes


class Limits(NamedTuple):
    seconds: float | None = None  # for one task
    megabytes: int | None = None  # None means half of the machine's memory
    quiet: bool = False  # discard what the solver prints, and never give it the terminal
    spawn: bool = False  # start a new Python, even where a fork is possible


class Usage:
    """Measures a worker's process from outside. Create it late, as importing psutil is slow."""

    def __init__(self, pid: int) -> None:
        import psutil

        self.process = psutil.Process(pid)
        self.children: set[psutil.Process] = set()  # those seen so far that have not ended
        self._children_bytes = 0
        self._measurements = 0

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        """Return the memory that the worker and the processes that it started are using."""
        import psutil

        self._measurements += 1
        if self._measurements % CHILDREN_EVERY == 0:
            # If the worker has just died, it lists no children, so we keep the earlier ones.
            earlier = {child for child in self.children if child.is_running()}
            self.children = earlier | set(self.process.children(recursive=True))
            with suppress(psutil.Error, OSError):  # a child has just ended, or may not be measured
                self._children_bytes = sum(map(processes.memory_of_child, self.children))
        return (self.process.memory_info().rss + self._children_bytes) / 1e6


def default_megabytes() -> int:
    """Return half of the machine's memory."""
    import psutil

    return psutil.virtual_memory().total // 2_000_000
