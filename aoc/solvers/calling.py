"""A solver of any kind and a Case to Results, in this process."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout

from aoc import extensions
from aoc.answers import to_answer
from aoc.errors import PluginError
from aoc.model import Case, Failure, Outcome, Result, Solver, failed_parts
from aoc.solvers.failures import SOLVER_ERRORS, explain


def prepare(solver: Solver) -> Iterator[Failure]:
    """Let the solver's kind build it. Yields why it cannot be run, if so."""
    try:
        extensions.manager().hook.aoc_prepare_solver(solver=solver)
    except SOLVER_ERRORS as error:
        yield explain(error)._replace(kind="plugin")


def solve(solver: Solver, case: Case) -> Iterator[Result]:
    """Each part's result as soon as it is known. Nothing that a solver raises gets out."""
    left = case.parts
    with surroundings():
        try:
            for outcome in _outcomes(solver, case):
                if outcome.part in left:
                    result = _result(solver, case, outcome)
                    left.remove(outcome.part)
                    yield result
        except SOLVER_ERRORS as error:
            yield from failed_parts(solver, case.only(*left), explain(error))
        else:
            yield from (Result.of(solver, case, part) for part in left)


@contextmanager
def surroundings() -> Iterator[None]:
    """Put back the current folder and the standard streams, whatever a solver does to them."""
    with chdir(os.getcwd()), redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        yield


def _outcomes(solver: Solver, case: Case) -> Iterable[Outcome]:
    for _, call in extensions.implementations("aoc_run_solver"):
        outcomes: Iterable[Outcome] | None = call(solver=solver, case=case)
        if outcomes is not None:
            return outcomes
    raise PluginError(f"nothing runs a solver of the kind {solver.kind!r}; mend its extension")


def _result(solver: Solver, case: Case, outcome: Outcome) -> Result:
    result = Result.of(solver, case, outcome.part)._replace(
        answer=to_answer(outcome.value),
        seconds=outcome.seconds,
        parse_seconds=outcome.parse_seconds,
        failure=outcome.failure,
        candidates=outcome.candidates,
    )
    return result.expecting(result.expected)
