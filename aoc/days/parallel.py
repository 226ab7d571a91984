"""Spread an endless search over the cores, for the days that compute millions of MD5 hashes.

The search is cut into numbered batches. This process and its workers take the batches in turn, and
the results are read in order, so they are the same with any number of cores.

The workers are plain subprocesses. A `multiprocessing` pool would have to fork, which is unsafe on
macOS and beside threads, or to spawn, which imports the caller's main script again and fixes the
start method for the whole program. Its workers can also outlive a parent that is killed, while
these end as soon as their standard input closes.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from itertools import count
from time import process_time
from typing import Any, TypeVar

T = TypeVar("T")

SECONDS_ALONE = 0.15  # of CPU time. For a shorter search, workers would cost more than they save.
MAX_PROCESSES = 8
BATCHES_AHEAD = 8  # A worker does no more than this many batches that may never be needed.


def batches(
    function: Callable[..., T], *arguments: str | int, start: int = 0
) -> Generator[T, None, None]:
    """Yield `function(*arguments, number)` for each number from `start`, for ever.

    The function must be at the top level of its module, and return what JSON can hold. Close the
    generator to end the workers, as `contextlib.closing` does.
    """
    number, deadline = start, process_time() + SECONDS_ALONE
    while process_time() < deadline:
        yield function(*arguments, number)
        number += 1
    processes = min(usable_cores(), MAX_PROCESSES)
    with ExitStack() as stack:
        workers = [
            stack.enter_context(closing(Worker(function, arguments, number + turn, processes)))
            for turn in range(1, processes)
        ]
        for own_number in count(number, processes):
            yield function(*arguments, own_number)
            for worker in workers:
                yield worker.next_result()


def usable_cores() -> int:
    """Return the number of cores that this process may run on."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """A process that does the batches first, first + step and so on, one for each byte it reads."""

    def __init__(
        self, function: Callable[..., object], arguments: tuple[object, ...], first: int, step: int
    ) -> None:
        job = [function.__module__, function.__name__, arguments, first, step]
        self.process = subprocess.Popen(
            # With -P, a file in the current folder cannot be imported in place of ours.
            [sys.executable, "-P", "-m", __name__, json.dumps(job)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Ctrl-C would print a traceback for each worker.
        )
        self._allow(BATCHES_AHEAD)

    def next_result(self) -> Any:
        """Wait for the result of the worker's next batch."""
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            raise ChildProcessError(f"a worker of the search ended with {self.process.wait()}")
        self._allow(1)
        return json.loads(line)

    def close(self) -> None:
        """End the process, and wait until it has gone."""
        self.process.kill()
        self.process.communicate()

    def _allow(self, more_batches: int) -> None:
        assert self.process.stdin
        with suppress(OSError):  # If the worker has ended, `next_result` reports it.
            os.write(self.process.stdin.fileno(), b"." * more_batches)


def work(module: str, name: str, arguments: list[object], first: int, step: int) -> None:
    """Print a line with the result of a batch for each byte of standard input."""
    function = getattr(import_module(module), name)
    numbers = count(first, step)
    while sys.stdin.buffer.read(1):
        print(json.dumps(function(*arguments, next(numbers))), flush=True)


if __name__ == "__main__":
    work(*json.loads(sys.argv[1]))
