"""From a script and an input to Outcomes."""

import re
import signal
import sys
from collections.abc import Iterator
from typing import cast

from aoc.errors import PluginError
from aoc.model import Case, Failure, Outcome, Solver
from aoc.solvers.scripts import building
from aoc.solvers.scripts.launching import Run
from aoc.solvers.scripts.process import excerpt
from aoc.solvers.scripts.script import Script
from aoc.solvers.scripts.trying import best_run


def prepare(solver: Solver) -> None:
    """One part's file that does not build costs the other nothing; its own run says why."""
    scripts, errors = _scripts(solver), []
    for script in scripts:
        try:
            if script.is_built:
                building.program(script)
        except PluginError as error:
            errors.append(error)
    if len(errors) == len(scripts):
        raise errors[0]


def run(solver: Solver, case: Case) -> Iterator[Outcome]:
    if case.params and case.source != "example":
        raise PluginError(f"{_scripts(solver)[0].name} takes no parameters; leave out --param")
    for script in _scripts(solver):
        parts = [part for part in case.parts if solver.at_once or part == script.part]
        try:
            yield from _outcomes(script, case, parts) if parts else []
        except PluginError as error:
            if solver.at_once:
                raise
            failure = _failure(str(error), *getattr(error, "__notes__", []))
            yield from (Outcome(part, failure=failure) for part in parts)


def _scripts(solver: Solver) -> tuple[Script, ...]:
    return cast(tuple[Script, ...], solver.details)


def _outcomes(script: Script, case: Case, parts: list[int]) -> Iterator[Outcome]:
    """The first part carries the time."""
    fair, furthest = best_run(script, case)
    fault, seconds = _fault(script, fair, furthest), furthest.seconds
    readings = furthest.readings
    if not fault or all(reading.answer for reading in readings.values()):
        sys.stderr.write(fair.err)  # known answers may clear the fault, which must still be seen
    for part in parts:
        answer, is_clear, candidates = readings[part]
        failure = fault or (None if is_clear else _unclear(script, fair))
        if answer and not failure:
            yield Outcome(part, answer, seconds)
        else:
            failure = failure if script.part in (None, part) else None
            candidates = candidates if furthest.has_read else ()
            yield Outcome(part, None, seconds, failure=failure, candidates=candidates)
        seconds = 0.0


def _fault(script: Script, fair: Run, furthest: Run) -> Failure | None:
    if fair.status:
        how = f"exit status {fair.status}" if fair.status > 0 else signal.strsignal(-fair.status)
        how = [how, *re.findall(r"(?m)^\w*Error\b.{,200}", fair.err)][-1]
        return _failure(f"{script.name} failed ({how})", excerpt(fair.err))
    if fair.has_read:
        return None
    name = furthest.manner.odd_name or "NAME"
    advice = f'if it should open it as {name}, put input = "{name}" in [[tool.aoc.scripts]]'
    return _failure(f"{script.name} did not read the input that it was given; {advice}")


def _unclear(script: Script, run: Run) -> Failure:
    advice = "print each once, as in `Part 1: 42`"
    if output := excerpt(run.out + run.err):
        return _failure(f"the answers of {script.name} are not clear; {advice}", output)
    return _failure(f"{script.name} printed no answer; {advice}")


def _failure(message: str, detail: str = "") -> Failure:
    return Failure("crash", message, f"{message}\n{detail}" if detail else None)
