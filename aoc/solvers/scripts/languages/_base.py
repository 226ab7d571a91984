"""Define the base class of the languages. Its defaults suit a language that needs a `command`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from aoc.solvers.scripts.script import Script
from aoc.solvers.scripts.stage.folder import Stage

# A function that runs compiler commands in the script's folder, until one of them succeeds.
Compile = Callable[[list[list[str]]], None]


class Function(NamedTuple):
    """A function that a file defines but never calls, and that a table's `call` could name."""

    name: str
    # What the source shows that it takes: "text", "lines", "path", "none", or a "list" of anything.
    argument: str | None


class Language:
    extensions: tuple[str, ...] = ()
    helper_extensions: tuple[str, ...] = ()  # of other source files, such as headers
    compiler: str | None = None  # the compiler's name, if the language is compiled
    is_preferred = False  # whether `aoc init` prefers it for a day that has several languages
    can_call = False  # whether a table may use `call`
    loads_probes = False  # whether our injected code imports the module of run/probe.py
    logs_opened_files = False  # whether our injected code logs each file that a script opens
    prints_to_stderr = False  # whether a usual way to print an answer writes to standard error
    variables_to_skip_asserts: Mapping[str, str] = {}

    # This matches the source of a program, but not that of a library.
    program_pattern = r"\bmain\s*\("
    # This matches the source of a program that may take the input's path as an argument.
    argument_pattern = r"\bargv ?(\[|\.)"
    # This matches the error message for a missing file. Its one group is the file's name.
    missing_file_pattern: str | None = None

    def build_files(self, script: Script) -> list[Path]:
        """Return the files that a build may read, besides the helpers that the script names."""
        return []

    def embedded_files(self, script: Script) -> list[str]:
        """Return the data files that are compiled in, as paths relative to the script's folder."""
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
        """Return the environment variables that a script in this language needs."""
        return {}

    def uncalled_functions(self, source: str) -> list[Function]:
        """Return the functions that a table could name under `call`."""
        return []

    def prepare_call(self, stage: Stage) -> Path:
        """Return the file to run so that the function named by the table's `call` is called."""
        raise NotImplementedError
