"""Repeated timings of one solver on one input."""

import gc
import tracemalloc
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aoc.discovery import Solver
from aoc.results import Case, Result
from aoc.runner import run


class Timing(NamedTuple):
    results: Sequence[Result]  # one part's, a repeat each
    peak_bytes: int


def measure(solver: Solver, case: Case, repeats: int) -> Iterator[Timing]:
    """Warm up, time each part's repeats, then trace its memory in a run that is not timed.

    Every run imports the solver afresh, so its own caches start empty. A solver of aocd's kind
    computes both parts in one call, so they are measured together.
    """
    for piece in [case.only(part) for part in case.expected] if solver.path else [case]:
        _once(solver, piece)
        runs = [_once(solver, piece) for _ in range(repeats)]
        tracemalloc.start()
        try:
            _once(solver, piece)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        for results in zip(*runs):
            yield Timing(results, peak)


def _once(solver: Solver, case: Case) -> list[Result]:
    gc.collect()
    return list(run(solver, case))
