"""Find out how a script expects its input, by running it again in other ways if it fails."""

import os
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from aoc.model import Case
from aoc.solvers.scripts.run.launch import LaunchOptions, Run, launch
from aoc.solvers.scripts.run.project import Project
from aoc.solvers.scripts.stage import inputs, names
from aoc.solvers.scripts.stage.rewriting import NO_TOKEN

SPLITS_AT_CRLF = re.compile(r"""(?i)split\(\s*["'`/](\\r\\n)+["'`/]""")
TOKEN_VARIABLE = r"\b[A-Z_]*(?:SESSION|TOKEN|COOKIE)[A-Z_]*\b"
QUICK = 10  # seconds; only a script that ended sooner is run again
MOST_RETRIES = 5  # runs that each add a file or a variable that the previous run did not find
MOST_GUESSES = 3  # files that are tried as the input


class Attempts(NamedTuple):
    """The result of trying to run a script on one input."""

    run: Run  # the run whose answers are used
    doubt: str | None = None  # why it is not certain that this run had the right input
    unchecked: Run | None = None  # if `run` failed, a run that skips the script's self-checks


def attempt(project: Project, case: Case) -> Attempts:
    """Run a script. If it fails quickly, try other ways of giving it the input."""
    has_argument = re.search(project.language.argument_pattern, project.source)
    takes_path = bool(has_argument) and not project.script.call
    newline = "\r\n" if SPLITS_AT_CRLF.search(project.source) else "\n"
    options = LaunchOptions(pass_path=takes_path, newline=newline)
    first = launch(project, case, options, echo=True)
    attempts = _Search(project, case).starting_from(first)
    if project.script.guessed:
        attempts = _with_guessed_argument(project, case, attempts)
    if attempts.run is not first:
        sys.stdout.write(attempts.run.out.removesuffix("\n"))
    return attempts


def _with_guessed_argument(project: Project, case: Case, attempts: Attempts) -> Attempts:
    """Add a doubt about a guessed `argument`. If the call failed, first try the other usual one."""
    argument = project.script.argument or "text"
    if _has_failed(attempts.run) and attempts.run.seconds <= QUICK:
        other = "lines" if argument == "text" else "text"
        run = launch(Project(project.script._replace(argument=other)), case, attempts.run.options)
        if not _has_failed(run):
            attempts, argument = Attempts(run), other
    return attempts._replace(
        doubt=f'it is only a guess that {project.script.name} needs argument = "{argument}"; '
        "check that in its [[tool.aoc.scripts]], and delete the line `guessed = true`"
    )


class _Search:
    """A search for the launch options with which a script reads the input and succeeds."""

    def __init__(self, project: Project, case: Case) -> None:
        self.project, self.script, self.case = project, project.script, case

    def starting_from(self, run: Run) -> Attempts:
        run, doubt = self._retry_with_missing(run), None
        if not run.inputs_read:
            run, doubt = self._find_input(run)
        elif run.status and self._asks_for_path(run):
            run = self._try_options(run, type_path=True)
        elif _has_failed(run) and self._could_take_path(run):
            run = self._try_options(run, pass_path=True)
        if run.inputs_read and _has_failed(run):
            wants_blank_line = "EOF" in run.err  # the script calls input() until a blank line
            run = self._try_options(run, final_newlines=2 if wants_blank_line else 0)
        if len(run.inputs_read) > 1:
            doubt = (
                f"both {' and '.join(run.inputs_read[:2])} could be the input; {_advice('NAME')}"
            )
        return Attempts(run, doubt, self._skip_self_checks(run) if run.status else None)

    def _try_options(self, run: Run, **changes: Any) -> Run:
        """Run the script again with changed options, and return whichever run got further."""
        if run.seconds > QUICK:
            return run
        other = launch(self.project, self.case, run.options._replace(**changes))
        return max(run, self._retry_with_missing(other), key=_progress)

    def _retry_with_missing(self, run: Run) -> Run:
        """Run the script again for as long as it misses a file or variable that we can provide."""
        for _ in range(MOST_RETRIES):
            if run.seconds > QUICK or (run.inputs_read and not run.status):
                break
            selection = self.project.selection
            wanted = "\n".join([run.err, *run.missed])
            wants_more = bool(selection.left_out_named_in(wanted))
            selection.add_named_in(wanted)
            options = self._with_what_it_missed(run)
            if options == run.options and not wants_more:
                break
            run = launch(self.project, self.case, options)
        return run

    def _with_what_it_missed(self, run: Run) -> LaunchOptions:
        """Return a run's options, plus the files and variables that the script did not find."""
        script, options = self.script, run.options
        outside = [name for name in run.opened if os.path.isabs(name)]
        new_inputs = [name for name in run.missed + outside if inputs.is_input(script, name)]
        others = [
            name
            for name in run.missed
            if name not in new_inputs
            and (names.is_secret(name) or inputs.players_file(self.project.selection, name))
        ]
        tokens = [] if run.inputs_read else re.findall(TOKEN_VARIABLE, run.err)
        # A folder such as `inputs` can be missed too, so the longest name is taken.
        longest = sorted(new_inputs, key=len)[-1:]
        return options._replace(
            input_names=tuple(dict.fromkeys([*longest, *options.input_names])),
            other_names=tuple(dict.fromkeys([*options.other_names, *others])),
            variables={**options.variables, **dict.fromkeys(tokens, NO_TOKEN)},
        )

    def _find_input(self, run: Run) -> tuple[Run, str | None]:
        """Return a better run for a script that did not read the input, and any doubt about it.

        First guess which of its files is the input. Then add or remove the path as an argument.
        """
        guessed, doubt = (run, None) if self.script.input else self._guess_input(run)
        if (guessed.inputs_read and not doubt) or self.script.command or self.script.call:
            return guessed, doubt
        other = self._try_options(run, pass_path=not run.options.pass_path)
        return (guessed, doubt) if _progress(guessed) > _progress(other) else (other, None)

    def _guess_input(self, run: Run) -> tuple[Run, str | None]:
        """Put the input in each data file that the script wants in turn, and keep the best run."""
        candidates = self._data_files(run)
        likely = list(filter(names.could_be_input, candidates))
        best, chosen = run, None
        for name in [*likely, *(n for n in candidates if n not in likely)][:MOST_GUESSES]:
            if not best.inputs_read or best.status:
                tried = self._try_options(run, input_names=(name, *run.options.input_names))
                if tried.inputs_read and _progress(tried) > _progress(best):
                    best, chosen = tried, name
        if not chosen or (likely == [chosen] and self._is_evidently_input(chosen, run)):
            return best, None
        return best, f"it is only a guess that {chosen} is the input; {_advice(chosen)}"

    def _is_evidently_input(self, name: str, run: Run) -> bool:
        """Return whether a file is named after the day or the script, or is needed but missing."""
        stem = Path(name).stem
        if self.script.day in names.numbers_in(stem) or stem == self.script.path.stem:
            return True
        is_optional = name in run.missed and not run.status
        return not inputs.players_file(self.project.selection, name) and not is_optional

    def _data_files(self, run: Run) -> list[str]:
        is_logged = self.project.language.logs_opened_files
        wanted = run.missed + (run.opened if is_logged else self.project.file_names)
        return [
            name
            for name in dict.fromkeys(wanted)
            if names.is_data(name)
            and not names.is_secret(name)
            and not os.path.isdir(self.project.working_folder / name)
        ]

    def _asks_for_path(self, run: Run) -> bool:
        """Return whether the script tried to open the input's first line as a file name."""
        start = self.case.text.partition("\n")[0].strip()[:20]
        return bool(start) and any(name.startswith(start) for name in run.missed)

    def _could_take_path(self, run: Run) -> bool:
        """Return whether the script or a helper could take the input's path as an argument.

        That helps a script that reads its input twice, which standard input does not allow.
        """
        pattern, sources = self.project.language.argument_pattern, self.project.selection.sources
        can_add_path = not (run.options.pass_path or self.script.command or self.script.call)
        return can_add_path and any(re.search(pattern, text) for text in sources.values())

    def _skip_self_checks(self, run: Run) -> Run:
        """Run the script again so that its self-checks do not stop it.

        A missing example file gets the input, and `assert` statements are turned off, because
        they often compare with the answer for another input.
        """
        samples = [name for name in self._data_files(run) if name in run.missed]
        if samples and not self.script.input:
            run = self._try_options(run, input_names=(*samples, *run.options.input_names))
        without_asserts = self.project.language.variables_to_skip_asserts
        if without_asserts and _failed_an_assert(run):
            run = self._try_options(run, variables={**run.options.variables, **without_asserts})
        return run


def _advice(name: str) -> str:
    return f'to say which file is, put input = "{Path(name).as_posix()}" in [[tool.aoc.scripts]]'


def _progress(run: Run) -> tuple[bool, ...]:
    """Return a sort key that is greater for a run that got further."""
    return bool(run.inputs_read), not _has_failed(run), _failed_an_assert(run)


def _has_failed(run: Run) -> bool:
    return bool(run.status) or "NaN" in run.out + run.submitted


def _failed_an_assert(run: Run) -> bool:
    return bool(run.status) and "\nAssertionError" in run.err
