"""Run a solver's scripts on an input, and yield an Outcome for each part."""

import sys
from collections.abc import Iterator

from aoc.errors import PluginError
from aoc.model import Case, Failure, Outcome, Solver
from aoc.solvers.scripts.output import crash
from aoc.solvers.scripts.output.places import correct_from_known_answers
from aoc.solvers.scripts.output.reading import Reading, Readings, read_run
from aoc.solvers.scripts.output.source import has_part1_commented_out
from aoc.solvers.scripts.run.attempts import attempt
from aoc.solvers.scripts.run.build import built_program
from aoc.solvers.scripts.run.launch import Run
from aoc.solvers.scripts.run.project import Project, is_built
from aoc.solvers.scripts.script import scripts_of
from aoc.solvers.scripts.stage.names import is_data, is_sample

UNCLEAR = "the output of {name} is not clear, as it has no line like `Part {part}: 42`"


def prepare(solver: Solver) -> None:
    """Build the scripts, and raise an error only if none of them builds.

    If the script for just one part does not build, the run of that part reports the error.
    """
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
    run, input_doubt, unchecked = attempt(project, case)
    furthest = unchecked or run
    logged = "" if furthest.status else furthest.err
    printed = furthest.out
    if project.language.prints_to_stderr and not printed.strip():
        printed = logged
    readings = read_run(printed, logged, furthest.submitted, script.day, script.part)
    if _may_answer_only_part2(project, readings):
        readings = read_run(printed, logged, furthest.submitted, script.day, only=2)
        readings = readings.trusting_only_labels()
    if _may_answer_an_example_first(furthest, readings):
        readings = readings.trusting_only_labels()
    parts, failure = readings.parts, _failure_of(project, run, readings)
    if not failure:
        parts = correct_from_known_answers(readings, script, project.version(), case)
    if not failure or all(reading.value for reading in parts.values()):
        sys.stderr.write(run.err)  # show a crash even if known answers make the parts right

    seconds = furthest.seconds
    for part in case.parts:
        reading = parts[part]
        if failure:
            part_failure = failure if script.part in (None, part) else None
            candidates = _candidates(reading) if furthest.inputs_read else ()
            yield Outcome(part, None, seconds, failure=part_failure, candidates=candidates)
        elif reading.value:
            doubt = input_doubt or (
                None if reading.is_certain else UNCLEAR.format(name=script.name, part=part)
            )
            candidates = () if reading.is_certain else _candidates(reading)
            yield Outcome(part, reading.text, seconds, candidates=candidates, doubt=doubt)
        else:
            yield Outcome(part, None, seconds)
        seconds = 0.0


def _may_answer_only_part2(project: Project, readings: Readings) -> bool:
    """Return whether a script printed one value with no label, and has part 1 commented out."""
    is_lone = set(readings.unlabelled()) == {1} and not readings.parts[2].value
    return is_lone and not project.script.part and has_part1_commented_out(project.source)


def _may_answer_an_example_first(run: Run, readings: Readings) -> bool:
    """Return whether the script opened an example, and printed a short value and a longer one."""
    first, second = (readings.parts[part].text or "" for part in (1, 2))
    has_opened_example = any(is_sample(name) and is_data(name) for name in run.opened)
    return has_opened_example and len(first) < len(second)


def _candidates(reading: Reading) -> tuple[str, ...]:
    texts = [reading.text, *(value.text for value in reading.candidates)]
    return tuple(dict.fromkeys(filter(None, texts)))


def _failure_of(project: Project, run: Run, readings: Readings) -> Failure | None:
    """Return a Failure if the script crashed, ignored the input or printed no answer."""
    script = project.script
    if run.status:
        return crash.crash(script, project.selection.sources, run.status, run.err)
    is_stub = run.submitted and not any(reading.value for reading in readings.parts.values())
    if not (run.inputs_read or is_stub):
        advice = 'if the script opens its input as NAME, put input = "NAME" in [[tool.aoc.scripts]]'
        return crash.failure(f"{script.name} did not read the input that it was given; {advice}")
    if not (readings.values or run.submitted):
        advice = "print each once, as in `Part 1: 42`"
        return crash.failure(f"{script.name} printed no answer; {advice}", run.out + run.err)
    return None
