"""Call a solver of any kind, in the current process. Workers run these functions as tasks."""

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
    """Do what the solver needs first, such as a build. Yield a Failure if that fails."""
    try:
        extensions.manager().hook.aoc_prepare_solver(solver=solver)
    except SOLVER_ERRORS as error:
        yield explain(error)._replace(kind="plugin")


def check(solver: Solver, case: Case) -> Iterator[Failure]:
    """Yield a Failure if the solver cannot be loaded, or does not take the case's parameters."""
    try:
        with surroundings():
            extensions.manager().hook.aoc_check_solver(solver=solver, case=case)
    except SOLVER_ERRORS as error:
        yield explain(error)._replace(kind="plugin")


def solve(solver: Solver, case: Case) -> Iterator[Result]:
    """Yield each part's result as soon as it is known. An exception becomes a failed result."""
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
    """Restore the current folder and the standard streams, whatever a solver does to them."""
    with chdir(os.getcwd()), redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        yield


def _outcomes(solver: Solver, case: Case) -> Iterable[Outcome]:
    """Run the solver through the first `aoc_run_solver` hook that knows its kind."""
    for _, call in extensions.implementations("aoc_run_solver"):
        outcomes: Iterable[Outcome] | None = call(solver=solver, case=case)
        if outcomes is not None:
            return outcomes
    raise PluginError(f"nothing runs a solver of the kind {solver.kind!r}; fix its extension")


def _result(solver: Solver, case: Case, outcome: Outcome) -> Result:
    result = Result.of(solver, case, outcome.part)._replace(
        answer=to_answer(outcome.value),
        seconds=outcome.seconds,
        parse_seconds=outcome.parse_seconds,
        failure=outcome.failure,
        candidates=outcome.candidates,
        doubt=outcome.doubt,
    )
    return result.expecting(result.expected)
