"""Running the player's solver and the judge on a case, each in a worker of its own."""

import re
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from aoc.engine.workers import Limits, Worker
from aoc.model import Case, Failure, Result, Solver
from aoc.solvers import calling

GRACE = 0.3  # seconds that a trial gets beyond twice the time of the whole input


class OutOfTime(Exception):
    """The search has used up its time."""


class Side:
    """A solver in its worker."""

    def __init__(self, solver: Solver, deadline: float) -> None:
        self.solver, self.deadline = solver, deadline
        self.worker = Worker(Limits(quiet=True))
        self.patience: float | None = None

    def prepare(self) -> Failure | None:
        self._limit(None)
        failures, stopped = self.worker.call(calling.prepare, self.solver)
        return failures[0] if failures else stopped

    def solve_whole(self, case: Case) -> Result:
        """It may take all the time there is, and sets how long a trial may take."""
        self.patience = None
        result = self.solve(case)
        self.patience = GRACE + 2 * self.worker.spent
        return result

    def solve(self, case: Case) -> Result:
        self._limit(self.patience)
        results, stopped = self.worker.call(calling.solve, self.solver, case)
        if results:
            return results[0]
        return Result.of(self.solver, case, case.parts[0], failure=stopped)

    def _limit(self, seconds: float | None) -> None:
        if (left := self.deadline - monotonic()) <= 0:
            raise OutOfTime
        self.worker.limits = self.worker.limits._replace(seconds=min(left, seconds or left))


class Symptom(NamedTuple):
    """How a solver goes wrong. Two cases that share it are taken to show the same slip."""

    kind: str  # "answer", or a Failure's
    detail: str  # whether the answer is too high or too low; or the exception
    place: str = ""  # the file and line of a crash

    def is_like(self, other: "Symptom", strictly: bool) -> bool:
        return self == other or (not strictly and self.kind == other.kind == "answer")


def symptom(result: Result, expected: str) -> Symptom | None:
    """None for the right answer, and for no answer."""
    if failure := result.failure:
        if failure.kind == "crash":
            return _crash(failure, result.solver)
        return Symptom(failure.kind, re.sub(r"\d+|'.*'|\".*\"", "", failure.message))
    if result.answer is None or result.answer.text == expected:
        return None
    try:
        return Symptom("answer", "high" if int(result.answer.text) > int(expected) else "low")
    except ValueError:
        return Symptom("answer", "")


def _crash(failure: Failure, solver: Solver) -> Symptom:
    """From Python's traceback, or else the first `file:line` that a program wrote."""
    report = failure.traceback or failure.message
    calls = re.findall(r'File "(.+)", line (\d+)', report)[::-1]
    calls = calls or re.findall(r"([\w.-]+\.[a-z]+)(?::|, line )(\d+)", report)
    places = [(Path(file).name, line) for file, line in calls]
    own = [place for place in places if place[0] in {file.name for file in solver.files}]
    exceptions = re.findall(r"(?m)^[\w.]*(?:Error|Exception)\b", report)
    detail = exceptions[-1] if exceptions else failure.message.partition(":")[0]
    return Symptom("crash", detail, ", line ".join((own or places)[0]) if places else "")
