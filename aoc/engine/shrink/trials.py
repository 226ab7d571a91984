"""Running the player's solver and the judge on a case, each in a worker of its own."""

from collections.abc import Mapping
from contextlib import ExitStack
from math import inf
from time import monotonic
from typing import Any, Literal, NamedTuple

from aoc.engine.shrink.symptoms import Symptom, symptom
from aoc.engine.worker import Limits, Worker
from aoc.errors import AocError
from aoc.model import Case, Failure, Result, Solver
from aoc.solvers import calling

GRACE = 0.3  # seconds that a trial gets beyond twice the time of the whole input


class OutOfTime(AocError):
    """The search has used up its time."""


class Unfit(AocError):
    """The player's solver cannot be loaded or built."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


class Difference(NamedTuple):
    text: str
    params: Mapping[str, Any]
    result: Result  # the player's, with the judge's answer as `expected`
    symptom: Symptom


class Side:
    """A solver in its worker."""

    def __init__(self, solver: Solver, title: str, limits: Limits) -> None:
        self.solver, self.title = solver, title
        self.worker = Worker(limits._replace(quiet=True))
        self.deadline = monotonic() + (limits.seconds or inf)
        self.patience = inf  # the seconds for a trial

    def prepare(self) -> Failure | None:
        self._limit(inf)
        failures, stopped = self.worker.call(calling.prepare, self.solver)
        return failures[0] if failures else stopped

    def solve_whole(self, case: Case) -> Result:
        """It may take all the time there is, and sets how long a trial may take."""
        self.patience = inf
        result = self.solve(case)
        self.patience = GRACE + 2 * self.worker.spent
        if result.failure and result.failure.kind in ("timeout", "memory"):
            kind = result.failure.kind
            raise AocError(
                f"{self.title} runs out of {'time' if kind == 'timeout' else kind} on part "
                f"{result.part} of the whole input; give a larger --{kind}, or a smaller --input"
            )
        return result

    def solve(self, case: Case) -> Result:
        self._limit(self.patience)
        results, stopped = self.worker.call(calling.solve, self.solver, case)
        if results:
            return results[0]
        return Result.of(self.solver, case, case.parts[0], failure=stopped)

    def _limit(self, seconds: float) -> None:
        if (left := self.deadline - monotonic()) <= 0:
            raise OutOfTime("the time ran out on the whole input; give a larger --timeout")
        self.worker.limits = self.worker.limits._replace(seconds=min(left, seconds))


class Pair(ExitStack):
    """Both sides, whose workers end with the `with` block."""

    def __init__(self, solver: Solver, judge: Solver, limits: Limits) -> None:
        super().__init__()
        self.yours, self.judge = Side(solver, "yours", limits), Side(judge, "the judge", limits)
        self.enter_context(self.yours.worker)
        self.callback(self.judge.worker.__exit__, None, None, None)  # Ctrl-C names no line of it

    def compare_whole(self, text: str, part: int) -> Difference | Literal["agreed", "unsolved"]:
        """What a trial would skip is an error here."""
        case = _case(text, part, {})
        if failure := self.yours.prepare():
            raise Unfit(failure)
        yours = self.yours.solve_whole(case)
        if yours.failure and yours.failure.kind == "plugin":
            raise Unfit(yours.failure)
        if yours.status == "unsolved":
            return "unsolved"
        if failure := self.judge.prepare():
            raise AocError(f"the judge cannot be run: {failure.message}")
        theirs = self.judge.solve_whole(case)
        if theirs.failure:
            raise AocError(f"the judge fails on the whole input: {theirs.failure.message}")
        if theirs.answer is None:
            return "unsolved"
        return _difference(case, yours.expecting(theirs.answer.text)) or "agreed"

    def compare(self, text: str, part: int, params: Mapping[str, Any]) -> Difference | None:
        """None if the judge does not accept the case, or if the two agree on it."""
        case = _case(text, part, params)
        answer = self.judge.solve(case).answer
        if answer is None or answer.flaw:
            return None
        return _difference(case, self.yours.solve(case).expecting(answer.text))


def _case(text: str, part: int, params: Mapping[str, Any]) -> Case:
    """Never an "example", on which a script would ignore the parameters and so seem wrong."""
    return Case("file", "the case", text, {part: None}, params)


def _difference(case: Case, yours: Result) -> Difference | None:
    found = symptom(yours)
    return Difference(case.text, case.params, yours, found) if found else None
