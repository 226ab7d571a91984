"""Compare the player's solver with a judge, to find an input from which the search can start."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from aoc import events
from aoc.engine.shrink.features import Features
from aoc.engine.shrink.parts import recognise_part2, teach_output
from aoc.engine.shrink.samples import Sampler
from aoc.engine.shrink.search import LARGEST_SHARE, Progress, Search, Shrunk, has_symptom
from aoc.engine.shrink.trials import (
    CannotRun,
    OutOfTime,
    Runner,
    Trial,
    Trials,
    check_can_run,
    is_cut_short,
)
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import BUNDLED, Result, Solver

FIRST_TRY = 2.0  # seconds for a judge that may be a brute force to finish the whole input
SMALL_CASE = 0.5  # seconds for such a judge to finish a small case
SAMPLES = 40  # of each size
MOST_TIMEOUTS = 3  # at one size; the next size would only be slower


class Agreement(NamedTuple):
    part: int
    small_cases: int | None = None  # how many were compared, if the judge cannot finish the whole


def shrink(
    solver: Solver, judge: Solver, text: str, part: int | None, limits: Limits, progress: Progress
) -> Shrunk | list[Agreement]:
    """Shrink the first part on which the two differ. `limits.seconds` is for all of the work."""
    agreements: list[Agreement] = []
    with Runner(solver, limits) as yours, Runner(judge, limits) as judges:
        progress(f"shrinking: {len(text):,} bytes")
        if failure := yours.prepare():
            raise CannotRun(failure)
        prepare_judge(judges, yours, text)
        recognise_part2(yours, judges, text)
        for number in [part] if part else events.parts(solver.year, solver.day):
            if agreements and agreements[-1].small_cases and yours.seconds_left < FIRST_TRY:
                break  # a slow judge has used up the time, which must not hide what was found
            result = yours.solve_whole(text, number)
            if result.doubt:
                teach_output(yours, number)
                result = yours.solve_whole(text, number)
            if is_cut_short(result):
                raise _too_slow("yours", result)
            trials = Trials(yours, judges, number)
            found = compare(trials, text, result, progress)
            if isinstance(found, Trial):
                return Search(trials, text, found, progress).run()
            if found:
                agreements.append(found)
    if not agreements:
        which = f"part {part}" if part else "any part"
        raise AocError(f"the two do not both answer {which}; solve it first")
    return agreements


def prepare_judge(judge: Runner, yours: Runner, text: str) -> None:
    if failure := judge.prepare():
        raise AocError(f"the judge cannot be run: {failure.message}")
    recognise_part2(judge, yours, text)


def compare(
    trials: Trials, text: str, yours: Result, progress: Progress
) -> Trial | Agreement | None:
    """Compare the player's result for the whole input with the judge's.

    Return a trial in which the two differ, or that they agree, or None if one has no answer.
    """
    judge = trials.judge
    assert judge
    if yours.status == "unsolved" or (yours.failure and yours.failure.kind == "plugin"):
        check_can_run(yours)
        return None
    is_bundled = judge.solver.origin == BUNDLED  # its answer must be known, to be kept secret
    theirs = judge.solve_whole(text, trials.part, inf if is_bundled else FIRST_TRY)
    if theirs.doubt:
        teach_output(judge, trials.part)
        theirs = judge.solve_whole(text, trials.part)
    if is_cut_short(theirs) and not is_bundled:
        check_can_run(yours)
        if found := _grow(trials, Trial(text, {}, yours), progress):
            return found
        theirs = _try_whole_again(judge, text, theirs)
        agreed = sum(1 for trial in trials.tried.values() if trial and not trial.symptom)
        if is_cut_short(theirs) and agreed and not yours.failure:
            return Agreement(trials.part, agreed)
    if is_cut_short(theirs):
        raise _too_slow("the judge", theirs)
    if theirs.failure:
        raise AocError(f"the judge fails on the whole input: {theirs.failure.message}")
    if theirs.doubt:
        raise AocError(f"the judge cannot be used: {theirs.doubt}")
    if theirs.answer is None:
        return None
    whole = Trial(text, {}, yours.expecting(theirs.answer.text))
    check_can_run(whole.result)
    return whole if whole.symptom else Agreement(trials.part)


def _grow(trials: Trials, whole: Trial, progress: Progress) -> Trial | None:
    """Try larger and larger cases, until the two differ or the judge becomes too slow."""
    assert trials.judge
    trials.judge.trial_seconds = SMALL_CASE
    for cases in _growing_cases(trials.judge.solver, whole.text):
        timeouts = 0
        for text in cases:
            progress(f"the judge is slow, so trying small cases: {len(text):,} bytes")
            try:
                trial = trials.run(text)
            except OutOfTime:
                return None
            if trial and trial.symptom and _is_same_trouble(trial, whole):
                return trial
            timeouts += trial is None and trials.judge.worker.spent >= SMALL_CASE
            if timeouts == MOST_TIMEOUTS:
                return None
    return None


def _is_same_trouble(trial: Trial, whole: Trial) -> bool:
    """Return whether a trial crashes as the whole input does, or else neither crashes."""
    return has_symptom(trial, whole) if whole.result.failure else not trial.result.failure


def _growing_cases(judge: Solver, text: str) -> Iterator[list[str]]:
    """Yield the judge's examples, and then samples of the input that double in size."""
    features, sampler = Features(text), Sampler(text)
    examples = [case.text for case in load_examples(judge.examples_path) if not case.params]
    yield [example for example in examples if not features.is_impossible(example)]
    size = 4
    while size <= LARGEST_SHARE * len(text):
        cases = {sampler.sample(size) for _ in range(SAMPLES)}
        likely = [c for c in cases if not features.is_impossible(c) and not features.missing(c)]
        yield sorted(likely, key=lambda case: (len(case), case))
        size *= 2


def _try_whole_again(judge: Runner, text: str, first: Result) -> Result:
    """Run a slow judge on the whole input again, for half of the time that is left."""
    seconds = judge.seconds_left / 2
    return judge.solve_whole(text, first.part, seconds) if seconds > FIRST_TRY else first


def _too_slow(who: str, result: Result) -> AocError:
    assert result.failure
    kind = result.failure.kind
    return AocError(
        f"{who} runs out of {'time' if kind == 'timeout' else kind} on part {result.part} "
        f"of the whole input; give a larger --{kind}, or a smaller --input"
    )
