"""What every language provides. The defaults suit a language that only a `command` can run."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.scripts.script import Script
from aoc.solvers.scripts.stage.folder import Stage

# Runs a compiler in the script's folder. Given several commands, it stops at the first that works.
Compile = Callable[[list[list[str]]], None]


class Function(NamedTuple):
    """A function that a file defines and does not use, so that it is there to be called."""

    name: str
    argument: str | None  # "text", "lines", "path" or "none", if the source shows which


class Language:
    extensions: tuple[str, ...] = ()
    helper_extensions: tuple[str, ...] = ()  # of other source files, such as headers
    compiler: str | None = None  # the program that builds it, if it is compiled
    is_preferred = False  # whether `aoc init` makes it the default of a day that has several
    can_call = False  # whether a table may use `call`
    loads_probes = False  # whether our injected code imports the module of run/probe.py
    logs_opened_files = False  # whether our injected code notes each file that a script opens
    variables_to_skip_asserts: Mapping[str, str] = {}

    # Regular expressions, the first two for source code and the last for a crash's output:
    program_pattern = r"\bmain\s*\("  # the file is a program, not a library
    argument_pattern = r"\bargv ?(\[|\.)"  # it may take the input's path as an argument
    missing_file_pattern: str | None = None  # its group is the name of a file that was not found

    def build_files(self, script: Script) -> list[Path]:
        """Return the files that a build may read, besides the helpers that the script names."""
        return []

    def embedded_files(self, script: Script) -> list[str]:
        """Return the files that the compiler reads into the program, from the script's folder."""
        return []

    def input_folders(self, script: Script) -> list[Path]:
        """Return the folders, besides the current one, in which a script may look for files."""
        return [script.path.parent]

    def build(self, stage: Stage, program: Path, compile: Compile) -> None:
        """Compile the copy of the script to the path `program`."""
        raise NotImplementedError

    def command(self, stage: Stage, program: Path) -> list[str]:
        """Return the command that runs `program`: the built program, or else the file to run."""
        return [str(program)]

    def environment(self, stage: Stage) -> dict[str, str]:
        """Return the environment variables that its scripts need."""
        return {}

    def uncalled_functions(self, source: str) -> list[Function]:
        """Return the functions that a table could name under `call`."""
        return []

    def prepare_call(self, stage: Stage) -> Path:
        """Return a file to run in place of the script, which makes the table's `call`."""
        raise NotImplementedError
