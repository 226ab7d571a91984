"""Send tasks to a worker process, receive what they yield, and enforce the limits.

A task is a generator function that can be pickled, and that yields anything but None. `Worker.run`
never blocks: it yields None while the task has nothing new. So one loop can keep several workers
going, without threads.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from time import monotonic
from typing import Any, Self, TypeVar

from aoc.engine.worker import child
from aoc.engine.worker.limits import Limits, Usage, default_megabytes
from aoc.engine.worker.process import Process, wait_for_message
from aoc.engine.worker.stack import describe, last_location
from aoc.errors import AocError
from aoc.model import Failure, FailureKind
from aoc.solvers.locations import Location
from aoc.system import processes

T = TypeVar("T")
Task = Callable[..., Iterable[T]]

TICK = 0.05  # seconds between two checks of a busy worker
START_SECONDS = 60.0  # for a new process to report that it is ready
EXIT_SECONDS = 1.0  # for a worker to run the solver's exit handlers


class TaskStopped(Exception):
    """A task did not finish, because it passed a limit or its process died."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


class DebuggerQuit(KeyboardInterrupt):
    """The player quit the debugger, or pressed Ctrl-C while the solver had the terminal."""


class Worker:
    """Runs one task at a time in another process.

    The process starts with the first task, and again after a task that ended it.
    """

    def __init__(
        self,
        limits: Limits,
        lending_terminal: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.limits = limits
        self.process: Process | None = None
        self.spent = 0.0  # seconds on the current task, without the time at a prompt
        self.prompt_seconds = 0.0  # how long the latest item waited at a prompt, such as (Pdb)
        self._lending_terminal = lending_terminal  # entered while the worker has the terminal
        self._loan: ExitStack | None = None  # closing it takes the terminal back
        self._usage: Usage | None = None
        self._is_busy = False
        self._checked_at = self._cpu_seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        location = self.close()
        if isinstance(error, KeyboardInterrupt) and location and not error.args:
            error.args = (f"it was{describe(location)}",)

    def call(self, task: Task[T], *arguments: object) -> tuple[list[T], Failure | None]:
        """Run a task to its end. Return what it yielded, and why it stopped early if it did."""
        items: list[T] = []
        try:
            for item in self.run(task, *arguments):
                if item is None:
                    wait_for_any([self])
                else:
                    items.append(item)
        except TaskStopped as stopped:
            return items, stopped.failure
        return items, None

    def run(self, task: Task[T], *arguments: object, timed: bool = True) -> Iterator[T | None]:
        """Yield each item of a task, and None whenever the next one is not there yet.

        After each item the task waits, with its clock stopped, until the next one is asked for.
        Raises TaskStopped if the task does not finish.
        """
        if self.process is None:
            yield from self._start()
        self.spent = 0.0
        message: object = (task, arguments)
        while True:
            self._is_busy = True  # before sending, as Ctrl-C can come as soon as the solver runs
            self._send(message)
            kind, item = yield from self._receive(self.limits.seconds if timed else None)
            if kind == child.DONE:
                return
            if kind == child.INTERRUPTED:
                raise self._interruption()
            yield item
            message = child.CONTINUE

    def close(self) -> Location | None:
        """End the process. If it was in the middle of a task, return where the solver was."""
        if self._is_busy:
            return self._kill()
        if self.process:
            self._send(child.EXIT)
            wait_for_message([self.process], EXIT_SECONDS)
            self.process.close()
            self.process = self._usage = None
        return None

    def _start(self) -> Iterator[None]:
        advice = "check that sys.executable is a Python that has this package installed"
        self.spent = 0.0
        try:
            self.process = Process(self.limits.quiet, self.limits.spawn)
            yield from self._receive(START_SECONDS)
        except (OSError, TaskStopped) as error:
            raise AocError(
                f"no process could be started for the solver: {error}; {advice}"
            ) from None

    def _send(self, message: object) -> None:
        assert self.process
        with suppress(OSError):  # the process has died, which `_receive` finds out
            self.process.channel.send(message)

    def _receive(self, seconds: float | None) -> Generator[None, None, tuple[str, Any]]:
        """Yield None until the worker sends a message, and then return its kind and its item."""
        assert self.process
        self._is_busy, self._checked_at, self.prompt_seconds = True, monotonic(), 0.0
        while not self.process.has_message():
            if monotonic() - self._checked_at >= TICK:
                self._check(seconds)
            yield None
        try:
            kind, item = self.process.channel.recv()
        except (EOFError, OSError):
            raise self._death() from None
        self._update_clock()
        self._take_terminal_back()
        self._is_busy = False
        return kind, item

    def _check(self, seconds: float | None) -> None:
        """Raise TaskStopped if the process has died or passed a limit."""
        import psutil

        assert self.process
        self._update_clock()
        if self.process.group.status() is not None:
            if self.process.has_message():
                return  # its last message is still to be read
            raise self._death()
        if seconds and self.spent > seconds:
            raise self._stop("timeout", f"stopped after {seconds:g} s", "; --timeout allows more")
        limit = self.limits.megabytes or default_megabytes()
        with suppress(psutil.Error, OSError):  # the process has just ended, or cannot be measured
            self._usage = self._usage or Usage(self.process.group.pid)
            if not self.limits.quiet and self.process.group.wants_terminal():
                self._lend_terminal()
            if self._usage.megabytes() > limit:
                cause = f"stopped above {limit} MB of memory"
                raise self._stop("memory", cause, "; --memory allows more")

    def _update_clock(self) -> None:
        """Add the time since the last check to `spent`, or else to `prompt_seconds`."""
        before, self._checked_at = self._checked_at, monotonic()
        elapsed = self._checked_at - before
        if not (self._loan and self._usage):
            self.spent += min(elapsed, 1)  # a longer gap means that we were suspended by Ctrl-Z
            return
        import psutil

        # The worker keeps the terminal after `continue`, so only its idle time is at the prompt.
        with suppress(psutil.Error, OSError):
            cpu_before, self._cpu_seconds = self._cpu_seconds, self._usage.cpu_seconds()
            self.prompt_seconds += elapsed - (self._cpu_seconds - cpu_before)

    def _lend_terminal(self) -> None:
        """Give the terminal to a worker that is trying to use it, as a debugger does."""
        assert self.process
        assert self._usage
        if not self._loan:
            self._cpu_seconds = self._usage.cpu_seconds()
            self._loan = ExitStack()
            self._loan.enter_context(self._lending_terminal())
            self._loan.enter_context(self.process.group.given_terminal())
        self.process.group.resume()

    def _take_terminal_back(self) -> None:
        if self._loan:
            self._loan.close()
            self._loan = None

    def _interruption(self) -> BaseException:
        """End a worker whose solver was interrupted, and return the exception to raise."""
        self._kill()
        if not self.limits.quiet:
            return DebuggerQuit()
        message = "it entered the debugger, or was interrupted; run it alone"
        return TaskStopped(Failure("crash", message))

    def _death(self) -> TaskStopped:
        """Clean up after a process that died, and return the exception that says how."""
        process = self.process
        assert process
        location = self._kill()
        status = process.group.status() or 0
        how = processes.describe_exit(status)
        hint = "; the system may have run out of memory" if status == -9 else ""
        return _stopped("crash", f"its process died ({how})", location, hint)

    def _stop(self, kind: FailureKind, cause: str, advice: str) -> TaskStopped:
        """End a process that passed a limit, and return the exception that says so."""
        return _stopped(kind, cause, self._kill(), advice)

    def _kill(self) -> Location | None:
        """End the process at once, and return where the solver was."""
        assert self.process
        process, usage = self.process, self._usage
        self.process, self._usage, self._is_busy = None, None, False
        stack = process.stop(usage.children if usage else [])
        self._take_terminal_back()
        return last_location(stack)


def _stopped(kind: FailureKind, cause: str, location: Location | None, advice: str) -> TaskStopped:
    file, line = (location.file, location.line) if location else (None, None)
    return TaskStopped(Failure(kind, cause + describe(location) + advice, None, file, line))


def wait_for_any(workers: Iterable[Worker]) -> None:
    """Wait until one of the workers has a message, but no longer than one tick."""
    wait_for_message([worker.process for worker in workers if worker.process], TICK)
