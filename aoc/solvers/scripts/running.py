"""From a script and an input to Outcomes."""

import re
import signal
import sys
from collections.abc import Iterator
from typing import cast

from aoc.errors import PluginError
from aoc.model import Case, Failure, Outcome, Solver
from aoc.solvers.scripts import building
from aoc.solvers.scripts.launching import Manner, Run, launch
from aoc.solvers.scripts.process import excerpt
from aoc.solvers.scripts.reading import Reading, read_answers
from aoc.solvers.scripts.script import Script, source_text

TAKES_ARGUMENT = re.compile(r"argv ?(\[|\.)|argparse|\bargs(_os)?\(\)|\bos\.Args|\bflag\.Arg")
QUICK = 10  # seconds; a script that crashed sooner is worth another try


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
        parts = [part for part in case.parts if script.part in (None, part)]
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
    done, manner, crash = _best_run(script, case)
    readings, seconds = _readings(script, done), done.ending.seconds
    if not crash:
        sys.stderr.write(done.ending.err)
    if not done.ending.has_read and not (done.is_blind and _depends(script, case, manner, done)):
        advice = "name the file that it opens as `input` in [[tool.aoc.scripts]]"
        ignored = f"{script.name} did not read the input that it was given; {advice}"
        readings, crash = {}, crash or Failure("crash", ignored)
    for part in parts:
        reading = readings.get(part, Reading(None))
        failure = crash or (None if reading.is_clear else _unclear(script, done))
        if failure or reading.is_spare:
            yield Outcome(part, None, seconds, failure=failure, candidates=(reading.value or "",))
        else:
            yield Outcome(part, reading.value, seconds)
        seconds = 0.0


def _best_run(script: Script, case: Case) -> tuple[Run, Manner, Failure | None]:
    """Usually the first run does. One that fails is tried in the other manners that could help."""
    manner = Manner(argument=bool(TAKES_ARGUMENT.search(source_text(script.path))))
    done = launch(script, case, manner)
    is_unread = not (done.ending.has_read or (done.is_blind and not done.ending.status))
    if is_unread and not script.command and (manner.argument or done.ending.status):
        other = manner._replace(argument=not manner.argument)
        if (again := launch(script, case, other)).ending.has_read:
            manner, done = other, again
    if done.ending.status and done.ending.has_read and done.ending.seconds < QUICK:
        other = manner._replace(final_newline=False)
        again = launch(script, case, other)
        if not again.ending.status or (_asserted(again) and not _asserted(done)):
            manner, done = other, again
    crash = _crash(script, done) if done.ending.status else None
    if _asserted(done) and done.ending.seconds < QUICK:  # perhaps of another input's answer
        done = launch(script, case, manner._replace(asserts=False))
    return done, manner, crash


def _asserted(done: Run) -> bool:
    return bool(done.ending.status) and "\nAssertionError" in done.ending.err


def _depends(script: Script, case: Case, manner: Manner, done: Run) -> bool:
    """Whether it answers otherwise for an empty input."""
    control = launch(script, case._replace(text=""), manner)
    return _readings(script, control) != _readings(script, done)


def _readings(script: Script, done: Run) -> dict[int, Reading]:
    """What it gave to aocd counts first, then what it printed, then what it logged."""
    texts = [done.submitted, done.ending.out]
    if not done.ending.status and not done.ending.out.strip():
        texts.append(done.ending.err)
    found = [read_answers(text, script.part) for text in texts if text.strip()]
    if not found:
        return {part: Reading(None, is_clear=False) for part in (1, 2)}
    return {
        part: min(
            (readings.get(part, Reading(None)) for readings in found),
            key=lambda reading: (reading.value is None, reading.is_spare, not reading.is_clear),
        )
        for part in (1, 2)
    }


def _crash(script: Script, done: Run) -> Failure:
    status, err = done.ending.status, done.ending.err
    how = f"exit status {status}" if status > 0 else signal.strsignal(-status)
    return _failure(f"{script.name} failed ({how})", excerpt(err) if err.strip() else "")


def _unclear(script: Script, done: Run) -> Failure:
    output = done.ending.out + done.ending.err
    advice = "print each once, as in `Part 1: 42`"
    if not output.strip():
        return _failure(f"{script.name} printed no answer; {advice}")
    return _failure(f"the answers of {script.name} are not clear; {advice}", excerpt(output))


def _failure(message: str, detail: str = "") -> Failure:
    return Failure("crash", message, f"{message}\n{detail}" if detail else None)
