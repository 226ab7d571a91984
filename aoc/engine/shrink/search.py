"""Search for a small case, and decide which case may be shown to the player."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple

from aoc.engine.shrink.features import Features
from aoc.engine.shrink.reducer import Reducer
from aoc.engine.shrink.trials import CannotRun, OutOfTime, Trial, Trials
from aoc.examples import load_examples

SMALL = 200  # bytes; a case of this size is not worth cutting in rougher ways
LARGEST_SHARE = 2 / 3  # of the input; the answer for more would say too much about the whole
TRIALS_AFTER_EXAMPLE = 600  # spent on the input when an example already gives a small case

Progress = Callable[[str], None]  # gets a few words on what is being done
Stop = Literal["timeout", "interrupt"]


class Shrunk(NamedTuple):
    """The result of a search, which never holds the answer for the whole input."""

    part: int
    case: Trial | None = None  # None if the input hardly shrinks
    is_example: bool = False  # the case is cut from one of the judge's examples
    missing: Sequence[str] = ()  # the real input's features that the case lacks
    trials: int = 0
    stopped: Stop | None = None


class Attempt(NamedTuple):
    """The rules for one run of the reducer."""

    same_symptom: bool  # the answer must err in the same direction, or the message be the same
    keep_features: bool
    allow_secret: bool  # it may pass through large cases that have the whole input's answer


ATTEMPTS = [
    Attempt(same_symptom=True, keep_features=True, allow_secret=True),
    Attempt(same_symptom=False, keep_features=True, allow_secret=False),
    Attempt(same_symptom=False, keep_features=True, allow_secret=True),
    Attempt(same_symptom=False, keep_features=False, allow_secret=False),
    Attempt(same_symptom=False, keep_features=False, allow_secret=True),
]


class _EnoughTrials(Exception):
    """The input has had its share of trials."""


class Search:
    """Looks for a smaller input on which the solver goes wrong in the same way as on `start`."""

    def __init__(self, trials: Trials, whole: str, start: Trial, progress: Progress) -> None:
        self.trials, self.whole, self.start, self.progress = trials, whole, start, progress
        self.features = Features(whole)
        self.secret = start.result.expected if start.text == whole else None
        self.whole_answer = start.result.answer if start.text == whole else None  # the player's
        self.examples = load_examples(trials.judge.solver.examples_path) if trials.judge else []
        self.best = Shrunk(trials.part)
        self.last_trial: int | None = None

    def run(self) -> Shrunk:
        stopped: Stop | None = None
        try:
            self._cut_examples()
            other_texts = {example.text for example in self.examples} - {self.whole}
            if self.start.text not in other_texts:  # a slow judge's search may start at an example
                with suppress(_EnoughTrials):
                    self._cut_input()
        except OutOfTime:
            stopped = "timeout"
        except KeyboardInterrupt:
            stopped = "interrupt"
        self._check_input_matters()
        return self.best._replace(trials=len(self.trials.tried), stopped=stopped)

    def _check_input_matters(self) -> None:
        """Refuse a failure that has no line and occurs on every case, such as printing nothing."""
        failure, tried = self.start.result.failure, list(filter(None, self.trials.tried.values()))
        is_everywhere = tried and all(has_symptom(trial, self.start, True) for trial in tried)
        if failure and not failure.line and is_everywhere:
            raise CannotRun(failure)

    def _cut_examples(self) -> None:
        """Try the judge's examples, smallest first, and with their parameters only at the end."""
        examples = sorted(self.examples, key=lambda example: len(example.text))
        plain = [example._replace(params={}) for example in examples]
        for example in [*plain, *examples]:
            excused = set(self.features.missing(example.text))
            passes = partial(self._passes, ATTEMPTS[1], example.params, True, excused)
            if passes(example.text) and len(example.text) >= SMALL:
                Reducer(example.text, passes).reduce(self._is_small)
            if self._is_small() and not self.best.missing:
                self.last_trial = len(self.trials.tried) + TRIALS_AFTER_EXAMPLE
                return

    def _cut_input(self) -> None:
        def is_done() -> bool:
            return self._is_small() and not self.best.is_example

        # With no judge to refuse a broken case, another message may be a fault of the cut itself.
        attempts = ATTEMPTS if self.trials.judge else ATTEMPTS[:1] * 2
        for seed, attempt in enumerate(attempts):
            passes = partial(self._passes, attempt, {}, False, set())
            if self.start.text != self.whole:
                passes(self.start.text)
            Reducer(self.start.text, passes, seed, self.features.has_grid).reduce(is_done)
            if is_done():
                return

    def _passes(
        self,
        attempt: Attempt,
        params: Mapping[str, Any],
        is_example: bool,
        excused: set[str],
        text: str,
    ) -> bool:
        """Return whether the search may go on from this text, and remember the best text."""
        self.trials.yours.check_deadline()
        missing = self.features.missing(text)
        if self.features.is_impossible(text) or (attempt.keep_features and set(missing) - excused):
            return False
        if len(self.trials.tried) == self.last_trial:
            raise _EnoughTrials
        size = len((self.best.case or self.start).text)
        self.progress(f"shrinking: {size:,} bytes, trial {len(self.trials.tried) + 1}")
        trial = self.trials.run(text, params)
        if not trial or not has_symptom(trial, self.start, attempt.same_symptom):
            return False
        if is_example and self.whole_answer and trial.result.answer == self.whole_answer:
            return False  # the solver may have the real input's constants built in
        if reveals(trial, self.secret):
            return attempt.allow_secret and len(text) > SMALL
        if is_example or len(text) <= LARGEST_SHARE * len(self.whole):
            found = Shrunk(self.trials.part, trial, is_example, missing)
            self.best = min(self.best, found, key=_rank)
        return True

    def _is_small(self) -> bool:
        return self.best.case is not None and len(self.best.case.text) < SMALL


def has_symptom(trial: Trial, other: Trial, strictly: bool = False) -> bool:
    """Return whether the solver goes wrong in the same way in both trials."""
    one, two = trial.symptom, other.symptom
    return one is not None and two is not None and one.is_like(two, strictly)


def reveals(trial: Trial, secret: str | None) -> bool:
    """Return whether showing the trial would show the judge's answer for the whole input."""
    answer = trial.result.answer
    return secret is not None and secret in (trial.result.expected, answer and answer.text)


def _rank(found: Shrunk) -> tuple[int, ...]:
    """Prefer a small case, then one that looks like the real input, then one cut from it."""
    if found.case is None:
        return (2,)
    size = len(found.case.text)
    if size < SMALL:
        return 0, bool(found.missing), found.is_example, size
    return 1, size
