"""Running solvers in worker processes, so that a hang or a hard crash stops no other."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from aoc.discovery import Solver
from aoc.results import Case, Failure, Result, failed_parts
from aoc.runner import run

# A fork starts in a few milliseconds, but is only safe on Linux.
CONTEXT = (
    multiprocessing.get_context("fork")
    if sys.platform == "linux"
    else multiprocessing.get_context("spawn")
)
TICK = 0.05  # seconds between looks at the deadlines

Job = tuple[Solver, Sequence[Case]]


def run_jobs(
    jobs: Sequence[Job], workers: int, timeout: float, quiet: bool
) -> Iterator[tuple[int, list[Result]]]:
    """Each job's index and results, as the jobs end.

    Every job has a process of its own. In Pebble's ProcessPool one day's state would reach the
    next, a worker that exits with status 0 goes unnoticed, and one that dies at once can break
    the whole pool.
    """
    waiting = list(enumerate(jobs))[::-1]
    running: dict[int, tuple[BaseProcess, float]] = {}  # by index, with the deadline
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory() as scratch:
        try:
            while waiting or running:
                while waiting and len(running) < workers:
                    index, job = waiting.pop()
                    args = job, Path(scratch, str(index)), quiet
                    process: BaseProcess = CONTEXT.Process(target=_work, args=args)
                    process.start()
                    running[index] = process, monotonic() + timeout
                ended = wait([process.sentinel for process, _ in running.values()], TICK)
                for index, (process, deadline) in list(running.items()):
                    if process.sentinel in ended or not process.is_alive():
                        process.join()
                        status = f"exit status {process.exitcode}"
                        failure = Failure("crash", f"its process died ({status}); run it alone")
                    elif monotonic() > deadline:
                        stop(process)
                        advice = "--timeout allows more"
                        failure = Failure("timeout", f"stopped after {timeout:g} s; {advice}")
                    else:
                        continue
                    del running[index]
                    yield index, _results(jobs[index], Path(scratch, str(index)), failure)
        finally:
            for child in multiprocessing.active_children():
                stop(child)


def stop(process: BaseProcess) -> None:
    """End a process and all that it started, such as a player's own pool."""
    import psutil

    descendants = []
    with suppress(psutil.Error):
        descendants = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    process.join(0.2)  # a moment to clean up
    process.kill()
    process.join()
    for descendant in descendants:
        with suppress(psutil.Error):
            descendant.kill()


def _work(job: Job, path: Path, quiet: bool) -> None:
    """Write each result down at once, so that part 1 survives whatever part 2 does."""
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


def _results(job: Job, path: Path, failure: Failure) -> list[Result]:
    """What the worker wrote down, and the failure for every part that it did not reach."""
    done = []
    with suppress(FileNotFoundError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        while True:
            done.append(pickle.load(file))
    solver, cases = job
    failed = [result for case in cases for result in failed_parts(solver, case, failure)]
    return done + failed[len(done) :]
