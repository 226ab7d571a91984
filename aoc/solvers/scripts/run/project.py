"""Collect what is known of a script before it runs: its language and the files that it names."""

from pathlib import Path

from aoc.solvers.scripts.languages import language_of
from aoc.solvers.scripts.script import Script, digest
from aoc.solvers.scripts.stage import inputs
from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.names import could_be_input, is_for_another_day
from aoc.solvers.scripts.stage.selection import Selection


def is_built(script: Script) -> bool:
    """Return whether we compile the script. A `command` without `{out}` compiles it by itself."""
    needs_program = "{out}" in (script.command or "{out}")
    return bool(script.build or (language_of(script.path).compiler and needs_program))


class Project:
    """A script together with its language, its helper files and the folder that it starts in."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.language = language = language_of(script.path)
        self.build_files = language.build_files(script)

        # A command that does not name the script starts a runner, which may load every day.
        has_runner = "{path}" not in (script.build or script.command or "{path}")
        self.selection = Selection(script, language.helper_extensions, other_days=has_runner)
        self.selection.add_named_in(f"{script.command or ''} {script.build or ''}")
        for path in filter(self._is_helper, self.build_files):
            self.selection.add_source(path)
        if not is_built(script):
            self.selection.add_files(self.build_files)  # its command may compile it

        names = inputs.file_names(self.selection)
        self.working_folder = inputs.working_folder(self.selection, names)
        # A name that begins with a slash is often added to the name of a folder.
        self.file_names = [name.removeprefix("/") for name in names]
        embedded = language.embedded_files(script)
        self.embedded_inputs = [name for name in embedded if self._is_embedded_input(name)]

    @property
    def source(self) -> str:
        return self.selection.sources[self.script.path]

    def version(self) -> str:
        """Return a digest that changes when the script, a helper or the table is edited."""
        others = [path.read_bytes() for path in self.build_files]
        return digest(self.script._replace(probe=None), self.selection.sources, others)

    def stage(self) -> Stage:
        return Stage(self.selection, self.working_folder)

    def _is_helper(self, path: Path) -> bool:
        """Return whether a file of the build is source code that belongs to no other day."""
        script = self.script
        if path.suffix != script.path.suffix or not path.is_relative_to(script.root):
            return False
        names = path.relative_to(script.root).with_suffix("").parts
        return not any(is_for_another_day(name, script.year, script.day) for name in names)

    def _is_embedded_input(self, name: str) -> bool:
        is_missing = not (self.script.path.parent / name).exists()
        return inputs.is_input(self.script, name) or (is_missing and could_be_input(name))
