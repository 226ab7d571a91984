"""Where a task runs: in a supervised worker process, or here.

A task is a generator function that can be pickled. `Worker.run` is a generator too: it yields its
worker whenever it has to wait, so that `together` can keep several going without threads.
"""

import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from itertools import islice
from time import monotonic
from typing import Any, NamedTuple, Self, TypeVar

from aoc.engine.worker import child as serving
from aoc.engine.worker import process as processes
from aoc.engine.worker import stack as stacks
from aoc.model import Failure

T = TypeVar("T")
Task = Callable[..., Iterable[T]]
Steps = Generator["Worker", None, T]

TICK = 0.05  # seconds between looks at a worker that is busy
CHILDREN_EVERY = 5  # ticks; finding them means reading the machine's whole list of processes
GOODBYE = 1.0  # seconds for a worker to run the solver's exit handlers


class Limits(NamedTuple):
    seconds: float | None = None  # for one task
    megabytes: int | None = None  # None: half the machine's
    quiet: bool = False  # drop what it prints, and give it no terminal
    spawn: bool = False  # never fork


class Stopped(KeyboardInterrupt):
    """The player ended the solver's run, as by quitting its debugger. No signal reached us."""


class Worker:
    """Its process starts with the first task, and again after one that ended it."""

    def __init__(
        self,
        limits: Limits,
        lending: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.limits = limits
        self.lending = lending  # entered while the worker has the terminal
        self.process: processes.Process | None = None
        self.spent = 0.0  # seconds on the task, less those at a prompt
        self._is_busy = False
        self._loan: ExitStack | None = None
        self._looked, self._looks, self._childrens_bytes = 0.0, 0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._is_busy:
            place = self._stop()
            if isinstance(error, KeyboardInterrupt) and place and not error.args:
                error.args = (f"it was{place}",)
        elif self.process:
            with suppress(OSError):
                self.process.channel.send(None)
                processes.wait([self.process], GOODBYE)
            self.process.close()
            self.process = None

    def call(self, task: Task[T], *arguments: object) -> tuple[list[T], Failure | None]:
        """Wait for all that a task yields, and why it ended early if it did."""
        items: list[T] = []
        steps = self.run(task, arguments, items.append)
        try:
            while True:
                _wait([next(steps)])
        except StopIteration as end:
            return items, end.value

    def run(
        self,
        task: Task[T],
        arguments: tuple[object, ...],
        receive: Callable[[T], object],
        timed: bool = True,
    ) -> Steps[Failure | None]:
        """Pass on each item as it comes. The task waits meanwhile, and so does its clock."""
        seconds = self.limits.seconds if timed else None
        message: object = (task, arguments)
        if self.process is None:
            self.process = processes.start(self.limits.quiet, self.limits.spawn)
            word, item = yield from self._hear(None)
            if word != serving.READY:
                return self._failure(word, item)
        self.spent = 0.0
        while True:
            with suppress(OSError):  # its death is heard of next
                self.process.channel.send(message)
            word, item = yield from self._hear(seconds)
            if word != serving.ITEM:
                return self._failure(word, item)
            receive(item)
            message = "go on"

    def _hear(self, seconds: float | None) -> Steps[tuple[str, Any]]:
        """The worker's next word and its item; or no word, and the Failure that ended it."""
        assert self.process
        self._is_busy, self._looked = True, monotonic()
        while not self.process.channel.poll():
            if monotonic() - self._looked >= TICK and (failure := self._look(seconds)):
                return "", failure
            yield self
        try:
            word, item = self.process.channel.recv()
        except (EOFError, OSError):
            return "", self._died()
        self._count_time()
        self._take_terminal_back()
        self._is_busy = False
        return word, item

    def _failure(self, word: str, item: Any) -> Failure | None:
        if word != serving.INTERRUPTED:
            failure: Failure | None = item
            return failure
        self._stop()
        if self.limits.quiet:
            return Failure("crash", "it entered the debugger, or was interrupted; run it alone")
        raise Stopped

    def _look(self, seconds: float | None) -> Failure | None:
        import psutil

        assert self.process
        self._count_time()
        if self.process.status() is not None:
            return None if self.process.channel.poll() else self._died()
        if seconds and self.spent > seconds:
            return Failure(
                "timeout", f"stopped after {seconds:g} s{self._stop()}; --timeout allows more"
            )
        megabytes = self.limits.megabytes or psutil.virtual_memory().total // 2_000_000
        with suppress(psutil.Error):
            process = psutil.Process(self.process.pid)
            if process.status() == psutil.STATUS_STOPPED:
                self._lend_terminal()
            self._looks += 1
            if self._looks % CHILDREN_EVERY == 0:  # forks share pages, so count their own alone
                children = process.children(recursive=True)
                self._childrens_bytes = sum(child.memory_full_info().uss for child in children)
            if process.memory_info().rss + self._childrens_bytes > megabytes * 1e6:
                return Failure(
                    "memory",
                    f"stopped above {megabytes} MB of memory{self._stop()}; --memory allows more",
                )
        return None

    def _count_time(self) -> None:
        before, self._looked = self._looked, monotonic()
        if not self._loan:
            self.spent += min(self._looked - before, 1)  # a longer gap was a Ctrl-Z

    def _lend_terminal(self) -> None:
        """A process that is not in the foreground is stopped when it turns to the terminal."""
        from aoc.engine.worker import terminal

        assert self.process
        if not self._loan and not self.limits.quiet and terminal.is_ours():
            self._loan = ExitStack()
            self._loan.enter_context(self.lending())
            self._loan.enter_context(terminal.lent_to(self.process.pid))
        if self._loan:
            self.process.signal(signal.SIGCONT)

    def _take_terminal_back(self) -> None:
        if self._loan:
            self._loan.close()
            self._loan = None

    def _died(self) -> Failure:
        process = self.process
        assert process
        place = self._stop()
        status = process.status() or 0
        how = f"exit status {status}" if status >= 0 else signal.strsignal(-status)
        hint = "; the system may have run out of memory" if status == -9 else ""
        return Failure("crash", f"its process died ({how}){place}{hint}")

    def _stop(self) -> str:
        """End the process, and say where it was."""
        assert self.process
        process, self.process = self.process, None
        self._is_busy, self._childrens_bytes = False, 0
        stack = process.stop()
        self._take_terminal_back()
        return stacks.place(stack)


class Here(Worker):
    """No process and no limits, for pytest and for debuggers."""

    def run(
        self,
        task: Task[T],
        arguments: tuple[object, ...],
        receive: Callable[[T], object],
        timed: bool = True,
    ) -> Steps[Failure | None]:
        for item in task(*arguments):
            receive(item)
        yield from ()
        return None


def is_debugged() -> bool:
    """Whether an editor's debugger, or pdb, is running this process."""
    return "pydevd" in sys.modules or "bdb" in sys.modules


def together(jobs: Iterable[Steps[None]], at_once: int, tick: Callable[[], None]) -> None:
    """Take the steps of that many jobs in turn. An exception, even of `tick`, ends them all."""
    waiting: Iterator[Steps[None]] = iter(jobs)
    running = list(islice(waiting, at_once))
    try:
        while running:
            workers = {steps: next(steps, None) for steps in running}
            running = [steps for steps, worker in workers.items() if worker]
            if len(running) == len(workers):
                _wait([worker for worker in workers.values() if worker])
                tick()
            running += islice(waiting, at_once - len(running))
    except BaseException as error:
        for steps in running:
            with suppress(type(error)):
                steps.throw(error)
        raise


def _wait(workers: list[Worker]) -> None:
    processes.wait([worker.process for worker in workers if worker.process], TICK)
