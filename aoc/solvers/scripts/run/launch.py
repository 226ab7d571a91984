"""Run a script once, with the input in every place where the script may look for it."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aoc.model import Case
from aoc.solvers.scripts.languages import all_languages
from aoc.solvers.scripts.output.values import parse
from aoc.solvers.scripts.run.build import built_program
from aoc.solvers.scripts.run.process import Finished, execute, find_program
from aoc.solvers.scripts.run.project import Project, is_built
from aoc.solvers.scripts.script import source_text
from aoc.solvers.scripts.stage import inputs, rewriting
from aoc.solvers.scripts.stage.environment import script_environment
from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.selection import TOOL_FOLDERS

# Messages use this name for the one file that serves standard input, the argument and aocd.
STANDARD_INPUT = "standard input"


class LaunchOptions(NamedTuple):
    """How a script is given its input. File names are relative to the script's working folder."""

    pass_path: bool = False  # give the input's path as the first argument
    type_path: bool = False  # write the input's path to standard input, in place of its text
    newline: str = "\n"
    final_newlines: int = 1
    input_names: tuple[str, ...] = ()  # more files that hold the input
    other_names: tuple[str, ...] = ()  # more of the player's files that the script needs
    variables: Mapping[str, str] = {}  # more environment variables


class Run(NamedTuple):
    """What a script printed in one run, and which files it used."""

    options: LaunchOptions
    status: int  # minus the signal's number, if a signal ended it
    out: str
    err: str
    seconds: float
    submitted: str  # the answers that it gave to aocd or returned from a `call`, one a line
    inputs_read: list[str]  # the names of the files from which it read the input
    opened: list[str]  # the other files that it is known to have read
    missed: list[str]  # the files that it is known to have looked for in vain


def launch(project: Project, case: Case, options: LaunchOptions, echo: bool = False) -> Run:
    """Run the script. If we cannot see which files it reads, also run it on an empty input."""
    run, is_traced = _launch(project, case, options, echo)
    if is_traced:
        return run
    # If an empty input gives another result, the script must have read the input.
    empty, _ = _launch(project, case._replace(text=""), options, echo=False)
    if _results(project, empty) == _results(project, run):
        return run
    named = [name for name in project.file_names if inputs.is_input(project.script, name)]
    different = {os.path.basename(name).replace("0", ""): name for name in named}
    return run._replace(inputs_read=list(different.values()) or ["input.txt"])


def _results(project: Project, run: Run) -> object:
    return run.status, [value.text for value in parse(run.out + run.err, project.script.day).values]


def _launch(project: Project, case: Case, options: LaunchOptions, echo: bool) -> tuple[Run, bool]:
    """Run the script. Return the Run, and whether its `inputs_read` can be trusted."""
    program = built_program(project, case.text) if is_built(project.script) else None
    with project.stage() as stage:
        stage.copy_files()
        _add_other_files(stage, options)
        _add_inputs(project, stage, case.text, options)
        env = _environment(project, stage, case, options)
        words = _command(project, stage, program, options)
        words[0] = find_program(words[0], stage, env, project.script.name, "command")
        stdin = stage.input
        if options.type_path:
            stage.write(stdin := stage.folder / "typed", os.fsencode(f"{stage.input}\n"))
        run = _observe(project, stage, options, execute(words, stage, stdin, env, echo))
        if program and project.embedded_inputs and not run.inputs_read:
            is_embedded = case.text.encode() in program.read_bytes()
            return run._replace(inputs_read=project.embedded_inputs * is_embedded), is_embedded
        is_logged = project.language.logs_opened_files and not project.script.command
        return run, bool(run.inputs_read) or is_logged or stage.records_reads()


def _add_other_files(stage: Stage, options: LaunchOptions) -> None:
    for name in options.other_names:
        own, path = inputs.players_file(stage.selection, name), stage.locate(name)
        if path.is_relative_to(stage.folder):
            with suppress(OSError):
                content = own.read_bytes() if own else b""
                stage.write(path, rewriting.without_secrets(name, content))


def _add_inputs(project: Project, stage: Stage, text: str, options: LaunchOptions) -> None:
    """Put the input in place of the player's own, and under each name that the script may use."""
    script, language = project.script, project.language
    own = (path.relative_to(script.root) for path in project.selection.files)
    paths = [stage.root / name for name in own if inputs.is_input(script, name.as_posix())]
    paths += map(stage.locate, [*options.input_names, *filter(None, [script.input_name])])

    # The longest names come first, as a short one may be the name of their folder.
    named = [name for name in project.file_names if inputs.is_input(script, name)]
    folders = [stage.working_folder, *map(stage.copy_of, language.input_folders(script))]
    for name in sorted(named, key=len, reverse=True):
        paths += (stage.locate(folder / name) for folder in folders)
    if not (language.logs_opened_files or script.input):
        paths += map(stage.locate, inputs.usual_names(script))

    for path in dict.fromkeys([stage.input, *paths]):
        content = inputs.input_bytes(text, path, options.newline, options.final_newlines)
        stage.add_input(path, content)


def _environment(
    project: Project, stage: Stage, case: Case, options: LaunchOptions
) -> dict[str, str]:
    env = script_environment(stage)
    # A command may start an interpreter of any language.
    for language in [*(all_languages() if project.script.command else []), project.language]:
        env |= language.environment(stage)
    named = map(stage.locate, [*options.input_names, *filter(None, [project.script.input_name])])
    outside = [str(path) for path in named if not path.is_relative_to(stage.folder)]
    env["AOC_SCRIPT_OUTSIDE_INPUTS"] = "\n".join(outside)
    env["AOCD_EXTRA"] = json.dumps(dict(case.params), default=str)
    return env | dict(options.variables)


def _command(
    project: Project, stage: Stage, program: Path | None, options: LaunchOptions
) -> list[str]:
    script, language = project.script, project.language
    path = language.prepare_call(stage) if script.call else stage.path
    if script.command:
        places = {"path": path, "out": program or Path(), "root": stage.root, "input": stage.input}
        return [
            _with_real_tool_path(stage, word)
            for word in script.fill_command(script.command, **places)
        ]
    words = [str(program)] if script.build else language.command(stage, program or path)
    return [*words, str(stage.input)] if options.pass_path else words


def _with_real_tool_path(stage: Stage, word: str) -> str:
    """Return a word of a command, with the real path for a file that is not copied, as in venv."""
    own = stage.with_players_paths(word)
    is_left_out = not TOOL_FOLDERS.isdisjoint(Path(word).parts) and os.path.exists(own)
    return own if is_left_out and not os.path.exists(word) else word


def _observe(project: Project, stage: Stage, options: LaunchOptions, finished: Finished) -> Run:
    """Build the Run. The log, access times and error messages show which files were used."""
    log = [line.partition(" ") for line in _read_log(stage, "files.log").splitlines()]
    opened = [Path(path) for event, _, path in log if event == "opened"]
    missed = [Path(path) for event, _, path in log if event == "missed"]
    if pattern := project.language.missing_file_pattern:
        errors = finished.err.replace(str(project.script.root), str(stage.root))
        missed += map(stage.locate, re.findall(pattern, errors))
    has_read_stdin = finished.has_read_stdin and not options.type_path
    read = stage.inputs_read({*opened, *([stage.input] if has_read_stdin else [])})

    def names(paths: list[Path]) -> list[str]:
        return list(dict.fromkeys(_name(stage, path) for path in paths))

    others = [path for path in opened if path not in stage.inputs]
    status, out, err, seconds, _ = finished
    submitted = _read_log(stage, "submitted")
    return Run(options, status, out, err, seconds, submitted, *map(names, [read, others, missed]))


def _name(stage: Stage, path: Path) -> str:
    """Return a file's name in a form that is also valid in the next run's scratch folder."""
    if path == stage.input:
        return STANDARD_INPUT
    is_inside = path.is_relative_to(stage.folder)
    return os.path.relpath(path, stage.working_folder) if is_inside else str(path)


def _read_log(stage: Stage, name: str) -> str:
    """Return what the injected code has written to a file in the scratch folder, or ""."""
    path = stage.folder / name
    return source_text(path) if path.exists() else ""
