"""Run a solver on examples: the player's own, and the named ones of a bundled day."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aoc.engine.shrink.features import Features
from aoc.engine.shrink.trials import Runner, Trial
from aoc.examples import load_examples
from aoc.model import Case, Result, Solver

EXAMPLE_SECONDS = 2.0  # at least; a solver is given more if the whole input took long


class FailedExample(NamedTuple):
    example: Case
    trial: Trial
    is_bundled: bool = False
    is_only_failures: bool = False  # the solver passes no example at all


def examples_of(solver: Solver, part: int) -> list[Case]:
    """Return the examples that have an answer for a part, the smallest first."""
    examples = [case.only(part) for case in load_examples(solver.examples_path)]
    known = [case for case in examples if case.expected.get(part) is not None]
    return sorted(known, key=lambda case: len(case.text))


def run_own_examples(runner: Runner, part: int) -> list[tuple[Case, Trial]]:
    """Run the player's own examples for a part, as `aoc run` does."""
    return list(_run(runner, examples_of(runner.solver, part)))


def run_bundled_examples(
    runner: Runner, bundled: Solver, part: int, features: Features
) -> list[tuple[Case, Trial]]:
    """Run a bundled day's examples for a part, except any that no real input could be like."""
    possible = [c for c in examples_of(bundled, part) if not features.is_impossible(c.text)]
    # As a "file", a bundled example does not teach where a script prints its answer.
    return list(_run(runner, [case._replace(source="file") for case in possible]))


def failed_bundled_example(
    runs: Sequence[tuple[Case, Trial]],
    own: Sequence[tuple[Case, Trial]],
    features: Features,
    whole: Result | None,
) -> FailedExample | None:
    """Return the smallest bundled example that is evidence against the solver.

    An example may have parameters, or lack a feature of the real input, such as its width. Then it
    only counts if the solver passes another example that is unusual in the same ways. A crash only
    counts if there is no real input, because the solver did not crash on that. Nor does the
    answer for the real input count, since a solver may have that input's constants built in.
    """

    def unusual(case: Case) -> set[str]:
        return {*case.params, *features.missing(case.text)}

    passed = [unusual(case) for case, trial in [*own, *runs] if is_clearly_right(trial)]
    for case, trial in runs:
        result = trial.result
        is_crash = result.failure is not None and result.failure.kind == "crash"
        fails = result.status == "wrong" or (is_crash and whole is None)
        is_fair = not unusual(case) or any(unusual(case) <= ways for ways in passed)
        is_real_answer = whole is not None and result.answer == whole.answer
        if fails and is_fair and not is_real_answer and not result.doubt:
            return FailedExample(case, trial, is_bundled=True, is_only_failures=not passed)
    return None


def is_clearly_right(trial: Trial | None) -> bool:
    """Return whether the answer is right, and is not a 0 that a broken solver might give too."""
    return trial is not None and trial.result.status == "right" and trial.result.expected != "0"


def _run(runner: Runner, examples: Sequence[Case]) -> Iterator[tuple[Case, Trial]]:
    """Run each example. Leave out one whose parameters the solver refuses or ignores."""
    seconds = max(EXAMPLE_SECONDS, runner.trial_seconds)
    for case in examples:
        [(part, expected)] = case.expected.items()
        asked = case if case.source == "example" else case._replace(expected={part: None})
        result = runner.solve(asked, seconds).expecting(expected)
        if case.params and result.failed:
            is_refused = result.failure is not None and result.failure.kind == "plugin"
            if (
                is_refused
                or runner.solve(runner.case(case.text, part), seconds).answer == result.answer
            ):
                continue
        yield case, Trial(case.text, case.params, result)
