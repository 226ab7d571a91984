"""Run a solver on examples: the player's own, and the named ones of a bundled day."""

from collections.abc import Sequence
from typing import NamedTuple

from aoc.engine.shrink.features import Features
from aoc.engine.shrink.trials import Runner, Trial
from aoc.examples import load_examples
from aoc.model import Case, Solver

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
    """Run them as `aoc run` does."""
    return [(case, _run(runner, case, case)) for case in examples_of(runner.solver, part)]


def failed_bundled_example(
    runner: Runner,
    bundled: Solver,
    part: int,
    own: Sequence[tuple[Case, Trial]],
    whole: str | None,
) -> FailedExample | None:
    """Return the smallest bundled example that is evidence against the solver.

    An example may have parameters, or lack a feature of the real input, such as its width. Then it
    only counts if the solver passes another example that is unusual in the same ways. A crash only
    counts if there is no input, because the solver did not crash on that.
    """
    features = Features(whole or "")

    def unusual(case: Case) -> set[str]:
        return {*case.params, *features.missing(case.text)}

    examples = [
        case for case in examples_of(bundled, part) if not features.is_impossible(case.text)
    ]
    runs = [
        (case, _run(runner, case, runner.case(case.text, part, case.params))) for case in examples
    ]
    passed = [unusual(case) for case, trial in [*own, *runs] if trial.result.status == "right"]
    for case, trial in runs:
        result = trial.result
        is_crash = result.failure is not None and result.failure.kind == "crash"
        fails = result.status == "wrong" or (is_crash and whole is None)
        is_fair = not unusual(case) or any(unusual(case) <= ways for ways in passed)
        if fails and is_fair and not result.doubt:
            return FailedExample(case, trial, is_bundled=True, is_only_failures=not passed)
    return None


def _run(runner: Runner, example: Case, case: Case) -> Trial:
    [expected] = example.expected.values()
    result = runner.solve(case, max(EXAMPLE_SECONDS, runner.trial_seconds))
    return Trial(case.text, case.params, result.expecting(expected))
