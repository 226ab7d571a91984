"""Run the player's solver and the judge on a case, each in a worker of its own."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from time import monotonic
from typing import Any, NamedTuple, Self, TypeVar

from aoc.engine.shrink.symptoms import Symptom, symptom
from aoc.engine.worker import Limits, Worker
from aoc.errors import AocError
from aoc.model import Case, Failure, Result, Solver
from aoc.solvers import calling

T = TypeVar("T")

GRACE = 0.3  # seconds that a trial gets beyond twice the time of the whole input


class OutOfTime(AocError):
    """The search has used up its time."""


class CannotRun(AocError):
    """The player's solver cannot be loaded or built, or its answer cannot be read."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


class Trial(NamedTuple):
    """A case with the player's result, whose `expected` is the judge's answer if there is one."""

    text: str
    params: Mapping[str, Any]
    result: Result

    @property
    def symptom(self) -> Symptom | None:
        return symptom(self.result)


class Runner:
    """Runs one solver on case after case. Its worker ends with the `with` block."""

    def __init__(self, solver: Solver, limits: Limits) -> None:
        self.solver = solver
        self.worker = Worker(limits._replace(quiet=True))
        self.trial_seconds = inf
        self.set_time_limit(limits.seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.worker.close()

    def set_time_limit(self, seconds: float | None) -> None:
        """Allow this long from now on for all runs together. After that they raise OutOfTime."""
        self.deadline = monotonic() + (seconds or inf)

    @property
    def seconds_left(self) -> float:
        return self.deadline - monotonic()

    def check_deadline(self) -> None:
        if self.seconds_left <= 0:
            raise OutOfTime("the time ran out on the whole input; give a larger --timeout")

    def prepare(self) -> Failure | None:
        """Build the solver if necessary. Return a Failure if the solver cannot be run."""
        failures, stopped = self.call(inf, calling.prepare, self.solver)
        return failures[0] if failures else stopped

    def solve(self, case: Case, seconds: float | None = None) -> Result:
        results, stopped = self.call(seconds, calling.solve, self.solver, case)
        return self.result(case, results, stopped)

    def solve_whole(self, text: str, part: int, seconds: float = inf) -> Result:
        result = self.solve(self.case(text, part), seconds)
        self.scale_trials(self.worker.spent)
        return result

    def scale_trials(self, whole_seconds: float) -> None:
        """Limit each later trial by the time that the whole input took."""
        self.trial_seconds = GRACE + 2 * whole_seconds

    def case(self, text: str, part: int, params: Mapping[str, Any] = {}) -> Case:
        # Its source is never "example": a script ignores an example's parameters, and seems wrong.
        return Case("file", "the case", text, {part: None}, params)

    def result(self, case: Case, results: list[Result], stopped: Failure | None) -> Result:
        """Return the result that a task gave for a case, or else why it gave none."""
        if results:
            return results[0]
        return Result.of(self.solver, case, case.parts[0], failure=stopped)

    def call(
        self, seconds: float | None, task: Callable[..., Iterable[T]], *arguments: object
    ) -> tuple[list[T], Failure | None]:
        """Run a task for at most `seconds`, or for the time of one trial if that is None."""
        self.check_deadline()
        limit = min(self.seconds_left, seconds or self.trial_seconds)
        self.worker.limits = self.worker.limits._replace(seconds=limit if limit < inf else None)
        return self.worker.call(task, *arguments)


class Trials:
    """Compares the two solvers on one part, and remembers every case that it has tried.

    With no judge, only a crash can show that something is wrong.
    """

    def __init__(self, yours: Runner, judge: Runner | None, part: int) -> None:
        self.yours, self.judge, self.part = yours, judge, part
        self.tried: dict[tuple[str, str], Trial | None] = {}

    def run(self, text: str, params: Mapping[str, Any] = {}) -> Trial | None:
        """Run both solvers on a case. Return None if either gives no usable result."""
        key = text, repr(params)
        if key not in self.tried:
            self.tried[key] = self._run(text, params)
        return self.tried[key]

    def _run(self, text: str, params: Mapping[str, Any]) -> Trial | None:
        case, expected = self.yours.case(text, self.part, params), None
        if self.judge:
            theirs = self.judge.solve(case)
            if theirs.answer is None or theirs.answer.flaw or theirs.doubt:
                return None
            expected = theirs.answer.text
        result = self.yours.solve(case).expecting(expected)
        return None if result.doubt else Trial(text, params, result)


def is_cut_short(result: Result) -> bool:
    """Return whether a run was stopped by the limit on its time or its memory."""
    return result.failure is not None and result.failure.kind in ("timeout", "memory")


def check_can_run(result: Result) -> None:
    """Raise CannotRun unless the player's result says something about the solver's logic."""
    if result.failure and result.failure.kind == "plugin":
        raise CannotRun(result.failure)
    if result.doubt:
        raise CannotRun(Failure("plugin", f"{result.doubt}; its answers cannot be compared"))
