"""The search for a small case, and the rule of what may be shown."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, Literal, NamedTuple

from aoc import events
from aoc.engine.shrinking.cuts import Grade
from aoc.engine.shrinking.reducing import Reducer
from aoc.engine.shrinking.trials import OutOfTime, Side, Symptom, symptom
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case, Failure, Result, Solver

SMALL = 200  # bytes; a case that is no larger is not worth a rougher cut
MOST = 2 / 3  # of the input; the answer for more would say too much about the whole
ATTEMPTS = 4
TRIALS_BESIDE_EXAMPLE = 600  # spent on the input once an example is known to serve


class Finding(NamedTuple):
    text: str
    params: Mapping[str, Any]
    result: Result  # the player's, with the judge's answer as `expected`
    symptom: Symptom


class Shrunk(NamedTuple):
    """All that leaves the search. It holds no answer for the whole input."""

    agreed: list[int]  # the parts on which the two agree
    part: int | None  # the one on which they differ
    finding: Finding | None  # None if the input hardly shrinks
    trials: int
    stopped: Literal["timeout", "interrupt"] | None


class Unfit(AocError):
    """The player's solver cannot be loaded or built."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


class _Enough(Exception):
    """The input has had its share of trials."""


class Search:
    """`progress` hears the number of trials, and the size of the best case so far."""

    def __init__(
        self,
        solver: Solver,
        judge: Solver,
        text: str,
        seconds: float,
        progress: Callable[[int, int], None] = lambda trials, size: None,
    ) -> None:
        deadline = monotonic() + seconds
        self.yours, self.judge = Side(solver, deadline), Side(judge, deadline)
        self.text, self.seconds, self.progress = text, seconds, progress
        self.agreed: list[int] = []
        self.part = 0
        self.secret = ""  # the judge's answer for the whole input
        self.symptom = Symptom("", "")
        self.best: dict[str, Finding] = {}  # by source
        self.tried: dict[tuple[str, str], Finding | None] = {}
        self.last_trial: int | None = None

    def run(self, part: int | None) -> Shrunk:
        """Shrink the first part that differs."""
        solver = self.yours.solver
        stopped: Literal["timeout", "interrupt"] | None = None
        try:
            with self.yours.worker, self.judge.worker:
                self._prepare()
                parts = [part] if part else events.parts(solver.year, solver.day)
                if any(map(self._differs, parts)):
                    self._search()
                elif not self.agreed:
                    raise AocError("the two have no part that both answer; solve one first")
        except OutOfTime:
            if not self.part:
                raise AocError(self._too_slow("the comparison")) from None
            stopped = "timeout"
        except KeyboardInterrupt:
            if not self.part:
                raise KeyboardInterrupt from None  # without the place, which may be the judge's
            stopped = "interrupt"
        return Shrunk(self.agreed, self.part or None, self._choice(), len(self.tried), stopped)

    def _prepare(self) -> None:
        if failure := self.yours.prepare():
            raise Unfit(failure)
        if failure := self.judge.prepare():
            raise AocError(f"the judge cannot be run: {failure.message}")

    def _differs(self, part: int) -> bool:
        whole = Case("file", "the input", self.text, {part: None}, {})
        self.progress(0, len(self.text))
        yours = self.yours.solve_whole(whole)
        if yours.failure and yours.failure.kind == "plugin":
            raise Unfit(yours.failure)
        self._check_limits(yours, f"your part {part}")
        if yours.status == "unsolved":
            return False
        theirs = self.judge.solve_whole(whole)
        self._check_limits(theirs, f"the judge's part {part}")
        if theirs.failure:
            why = theirs.failure.message
            raise AocError(
                f"the judge fails on the whole input ({why}); check that it is the day's"
            )
        if theirs.answer is None:
            return False
        if found := symptom(yours, theirs.answer.text):
            self.secret, self.symptom, self.part = theirs.answer.text, found, part
        else:
            self.agreed.append(part)
        return found is not None

    def _check_limits(self, result: Result, what: str) -> None:
        if result.failure and result.failure.kind == "timeout":
            raise AocError(self._too_slow(what))
        if result.failure and result.failure.kind == "memory":
            raise AocError(f"{what} runs out of memory on the whole input; give a smaller --input")

    def _too_slow(self, what: str) -> str:
        return f"{what} did not end on the whole input in {self.seconds:g} s; --timeout allows more"

    def _search(self) -> None:
        self._try_examples()
        has_example = self._is_small("example")
        if has_example:
            self.last_trial = len(self.tried) + TRIALS_BESIDE_EXAMPLE
        is_enough = partial(self._is_small, "file")
        with suppress(_Enough):
            for attempt in range(ATTEMPTS):
                holds = partial(self._holds, "file", {}, attempt)
                roughest = Grade.PARTS if has_example or attempt == 0 else Grade.ANYTHING
                Reducer(self.text, holds, attempt).reduce(roughest, is_enough)
                if is_enough():
                    return

    def _try_examples(self) -> None:
        """Parameters are a last resort, and a solver that lacks them fails in another way."""
        examples = load_examples(self.judge.solver.examples_path)
        examples.sort(key=lambda example: len(example.text))
        cases = [(example.text, {}) for example in examples]
        for text, params in [*cases, *((e.text, e.params) for e in examples if e.params)]:
            holds = partial(self._holds, "example", params, 1)
            if holds(text) and not self._is_small("example"):
                Reducer(text, holds).reduce(Grade.PARTS, partial(self._is_small, "example"))
            if self._is_small("example"):
                return

    def _holds(self, source: Any, params: Mapping[str, Any], attempt: int, text: str) -> bool:
        """Whether the search may go on from this text.

        The first attempt wants an answer that errs the same way. Every other one may pass
        through large cases that have the whole input's answer, though they are never shown.
        """
        found = self._trial(Case(source, "the case", text, {self.part: None}, params))
        if not found or not found.symptom.is_like(self.symptom, strictly=attempt == 0):
            return False
        answer = found.result.answer
        if self.secret in (found.result.expected, answer and answer.text):
            return attempt % 2 == 0 and len(text) > SMALL
        may_show = source == "example" or len(text) <= MOST * len(self.text)
        if may_show and (source not in self.best or len(text) < len(self.best[source].text)):
            self.best[source] = found
        return True

    def _trial(self, case: Case) -> Finding | None:
        """None if the judge does not accept the case, or if the two agree on it."""
        key = case.text, repr(case.params)
        if key not in self.tried:
            if len(self.tried) == self.last_trial:
                raise _Enough
            best = self._choice()
            self.progress(len(self.tried), len(best.text if best else self.text))
            self.tried[key] = None
            if (answer := self.judge.solve(case).answer) and not answer.flaw:
                yours = self.yours.solve(case).expecting(answer.text)
                if found := symptom(yours, answer.text):
                    self.tried[key] = Finding(case.text, case.params, yours, found)
        return self.tried[key]

    def _is_small(self, source: str) -> bool:
        return source in self.best and len(self.best[source].text.encode()) < SMALL

    def _choice(self) -> Finding | None:
        """A piece of the player's own input if it is small; else the smallest case."""
        if self._is_small("file"):
            return self.best["file"]
        return min(self.best.values(), key=lambda found: len(found.text), default=None)
