"""Running a solver's scripts on an input, and giving an Outcome for each part."""

import sys
from collections.abc import Iterator

from aoc.errors import PluginError
from aoc.model import Case, Failure, Outcome, Solver
from aoc.solvers.scripts.output import crash
from aoc.solvers.scripts.output.reading import read_run
from aoc.solvers.scripts.run.attempts import attempt
from aoc.solvers.scripts.run.build import built_program
from aoc.solvers.scripts.run.launch import Run
from aoc.solvers.scripts.run.project import Project, is_built
from aoc.solvers.scripts.script import Script, scripts_of


def prepare(solver: Solver) -> None:
    """Build the scripts. If only one part's fails to build, that part's own run reports it."""
    scripts, errors = scripts_of(solver), []
    for script in filter(is_built, scripts):
        try:
            built_program(Project(script))
        except PluginError as error:
            errors.append(error)
    if len(errors) == len(scripts):
        raise errors[0]


def run(solver: Solver, case: Case) -> Iterator[Outcome]:
    if case.params and case.source != "example":
        raise PluginError(f"{scripts_of(solver)[0].name} takes no parameters; leave out --param")
    for script in scripts_of(solver):
        parts = [part for part in case.parts if solver.at_once or part == script.part]
        try:
            if parts:
                yield from _run_script(Project(script), case.only(*parts))
        except PluginError as error:
            if solver.at_once:
                raise
            failure = crash.failure(str(error), "\n".join(getattr(error, "__notes__", [])))
            yield from (Outcome(part, failure=failure) for part in parts)


def _run_script(project: Project, case: Case) -> Iterator[Outcome]:
    """Run the script, and charge its time to the first part."""
    script = project.script
    run, doubt, forced = attempt(project, case)
    furthest = forced or run
    fault, seconds = (
        _fault(project, run) or (crash.failure(doubt) if doubt else None),
        furthest.seconds,
    )
    logged = "" if furthest.status else furthest.err
    readings = read_run(furthest.out, logged, furthest.submitted, script.part)
    if not fault or all(reading.answer for reading in readings.values()):
        sys.stderr.write(run.err)  # known answers may clear the fault, which must still be seen
    for part in case.parts:
        answer, is_clear, candidates = readings[part]
        failure = fault or (None if is_clear else _unclear(script, run))
        if answer and not failure:
            yield Outcome(part, answer, seconds)
        else:
            failure = failure if script.part in (None, part) else None
            candidates = candidates if furthest.inputs_read else ()
            yield Outcome(part, None, seconds, failure=failure, candidates=candidates)
        seconds = 0.0


def _fault(project: Project, run: Run) -> Failure | None:
    script = project.script
    if run.status:
        return crash.crash(script, project.selection.sources, run.status, run.err)
    if run.inputs_read:
        return None
    advice = 'if it should open it as NAME, put input = "NAME" in [[tool.aoc.scripts]]'
    return crash.failure(f"{script.name} did not read the input that it was given; {advice}")


def _unclear(script: Script, run: Run) -> Failure:
    advice = "print each once, as in `Part 1: 42`"
    if output := (run.out + run.err).strip():
        return crash.failure(f"the answers of {script.name} are not clear; {advice}", output)
    return crash.failure(f"{script.name} printed no answer; {advice}")
