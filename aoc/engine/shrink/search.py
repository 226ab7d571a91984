"""The search for a small case, and the rule of what may be shown."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple

from aoc import events
from aoc.engine.shrink.reducer import Reducer
from aoc.engine.shrink.trials import Difference, OutOfTime, Pair
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Solver

SMALL = 200  # bytes; a case that is no larger is not worth a rougher cut
MOST = 2 / 3  # of the input; the answer for more would say too much about the whole
ATTEMPTS = 4
TRIALS_BESIDE_EXAMPLE = 600  # spent on the input once an example is known to serve

Progress = Callable[[int, int], None]  # hears the trials, and the size of the best case so far


class Shrunk(NamedTuple):
    """All that leaves the search. It holds no answer for the whole input."""

    agreed: list[int]  # the parts on which the two agree
    part: int | None = None  # the first on which they differ
    case: Difference | None = None  # None if the input hardly shrinks
    is_example: bool = False  # the case is cut from one of the judge's, not from the input
    trials: int = 0
    stopped: Literal["timeout", "interrupt"] | None = None


def shrink(
    solver: Solver, judge: Solver, text: str, part: int | None, limits: Limits, progress: Progress
) -> Shrunk:
    """The seconds of `limits` are for all of it."""
    agreed: list[int] = []
    with Pair(solver, judge, limits) as pair:
        progress(0, len(text))
        for number in [part] if part else events.parts(solver.year, solver.day):
            whole = pair.compare_whole(text, number)
            if isinstance(whole, Difference):
                return Search(pair, whole, progress).run(agreed)
            if whole == "agreed":
                agreed.append(number)
    if not agreed:
        which = f"part {part}" if part else "any part"
        raise AocError(f"the two do not both answer {which}; solve it first")
    return Shrunk(agreed)


class _Enough(Exception):
    """The input has had its share of trials."""


class Search:
    def __init__(self, pair: Pair, whole: Difference, progress: Progress) -> None:
        self.pair, self.whole, self.progress = pair, whole, progress
        self.best: dict[str, Difference] = {}  # of the "input", and of an "example"
        self.tried: dict[tuple[str, str], Difference | None] = {}
        self.last_trial: int | None = None

    def run(self, agreed: list[int]) -> Shrunk:
        stopped: Literal["timeout", "interrupt"] | None = None
        try:
            self._cut_examples()
            with suppress(_Enough):
                self._cut_input()
        except OutOfTime:
            stopped = "timeout"
        except KeyboardInterrupt:
            stopped = "interrupt"
        case, part = self._choice(), self.whole.result.part
        is_example = case is not self.best.get("input")
        return Shrunk(agreed, part, case, is_example, len(self.tried), stopped)

    def _cut_examples(self) -> None:
        """Parameters are a last resort, and a solver that lacks them fails in another way."""
        examples = load_examples(self.pair.judge.solver.examples_path)
        examples.sort(key=lambda example: len(example.text))
        plain = [example._replace(params={}) for example in examples]
        is_enough = partial(self._is_small, "example")
        for example in [*plain, *examples]:
            holds = partial(self._holds, "example", params=example.params)
            if holds(example.text) and not is_enough():
                Reducer(example.text, holds).reduce(is_enough)
            if is_enough():
                self.last_trial = len(self.tried) + TRIALS_BESIDE_EXAMPLE
                return

    def _cut_input(self) -> None:
        is_enough = partial(self._is_small, "input")
        for attempt in range(ATTEMPTS):
            holds = partial(
                self._holds, "input", params={}, strictly=attempt == 0, may_hide=attempt % 2 == 0
            )
            Reducer(self.whole.text, holds, seed=attempt).reduce(is_enough)
            if is_enough():
                return

    def _holds(
        self,
        source: str,
        text: str,
        params: Mapping[str, Any],
        strictly: bool = False,
        may_hide: bool = False,
    ) -> bool:
        """Whether the search may go on from this text. The best one that may be shown is kept.

        `strictly` wants an answer that errs in the same direction. `may_hide` lets the search pass
        through large cases that have the whole input's answer.
        """
        found = self._trial(text, params)
        if not found or not found.symptom.is_like(self.whole.symptom, strictly):
            return False
        answer = found.result.answer
        if self.whole.result.expected in (found.result.expected, answer and answer.text):
            return may_hide and len(text) > SMALL
        may_show = source == "example" or len(text) <= MOST * len(self.whole.text)
        if may_show and (source not in self.best or len(text) < len(self.best[source].text)):
            self.best[source] = found
        return True

    def _trial(self, text: str, params: Mapping[str, Any]) -> Difference | None:
        key = text, repr(params)
        if key not in self.tried:
            if len(self.tried) == self.last_trial:
                raise _Enough
            self.progress(len(self.tried), len((self._choice() or self.whole).text))
            self.tried[key] = self.pair.compare(text, self.whole.result.part, params)
        return self.tried[key]

    def _is_small(self, source: str) -> bool:
        return source in self.best and len(self.best[source].text.encode()) < SMALL

    def _choice(self) -> Difference | None:
        """A piece of the player's own input if it is small; else the smallest case."""
        if self._is_small("input"):
            return self.best["input"]
        return min(self.best.values(), key=lambda found: len(found.text), default=None)
