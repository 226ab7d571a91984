"""Running solvers in worker processes, so that a hang or a hard crash stops no other."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aoc.discovery import Solver
from aoc.results import Case, Failure, Result
from aoc.runner import run

# A fork starts in a few milliseconds, but is only safe on Linux.
CONTEXT = (
    multiprocessing.get_context("fork")
    if sys.platform == "linux"
    else multiprocessing.get_context("spawn")
)

Job = tuple[Solver, Sequence[Case]]


def run_jobs(
    jobs: Sequence[Job], workers: int, timeout: float, quiet: bool
) -> Iterator[tuple[int, list[Result]]]:
    """Each job's index and results, as the jobs end.

    Every job has a process of its own: Pebble's ProcessPool would let one day's state reach the
    next, and takes a worker that exits with status 0 for one still at work.
    """
    from pebble import concurrent

    # Pebble reads `context`, although its type hints name it `mp_context`.
    options: dict[str, Any] = {"timeout": timeout, "daemon": False, "context": CONTEXT}
    start = concurrent.process(**options)(_work)
    waiting = list(enumerate(jobs))[::-1]
    running: dict[Future[None], int] = {}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory() as scratch:
        try:
            while waiting or running:
                while waiting and len(running) < workers:
                    index, job = waiting.pop()
                    running[start(job, Path(scratch, str(index)), quiet)] = index
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    index = running.pop(future)
                    done = list(_read(Path(scratch, str(index))))
                    yield index, done + _unfinished(jobs[index], future, timeout)[len(done) :]
        finally:
            for child in multiprocessing.active_children():
                child.kill()
                child.join()


def _work(job: Job, path: Path, quiet: bool) -> None:
    """Write each result down at once, so that part 1 survives whatever part 2 does."""
    # Pebble's handlers are Python functions, which a long call into C would keep from running.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if quiet:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
    solver, cases = job
    with path.open("wb", buffering=0) as file:
        for result in run(solver, *cases):
            sys.stdout.flush()
            pickle.dump(result, file)


def _read(path: Path) -> Iterator[Result]:
    with suppress(FileNotFoundError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        while True:
            yield pickle.load(file)


def _unfinished(job: Job, future: Future[None], timeout: float) -> list[Result]:
    """A failure for every part of a job that ended early."""
    error = future.exception()
    if error is None:
        return []
    if isinstance(error, TimeoutError):
        failure = Failure("timeout", f"stopped after {timeout:g} s; --timeout allows more")
    else:
        status = getattr(error, "exitcode", None)
        cause = "" if status is None else f" (exit status {status})"
        failure = Failure("crash", f"its process died{cause}; run the day alone to see why")
    solver, cases = job
    return [Result(solver, case, part, failure=failure) for case in cases for part in case.expected]
