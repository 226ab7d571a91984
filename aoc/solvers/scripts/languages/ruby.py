"""Run Ruby scripts."""

import os
from pathlib import Path

from aoc.solvers.scripts.languages._base import Language
from aoc.solvers.scripts.stage.folder import Stage


class Ruby(Language):
    extensions = (".rb",)
    program_pattern = r"\b(puts|print|printf|pp?)\b[ (]|\$stdout|STDOUT"
    argument_pattern = r"\bARGV\b"
    missing_file_pattern = r"No such file or directory @ \w+ - (.+) \(Errno::ENOENT\)"

    def command(self, stage: Stage, program: Path) -> list[str]:
        folders = [stage.copy_of(folder) for folder in stage.script.folders]
        load_path = [f"-I{path}" for folder in folders for path in (folder, folder / "lib")]
        return ["ruby", "-Eutf-8", *load_path, str(program)]

    def environment(self, stage: Stage) -> dict[str, str]:
        """Set GEM_PATH to the player's gems, as the script's temporary home folder has none."""
        patterns = ".gem/ruby/*", ".local/share/gem/ruby/*"
        gems = [str(folder) for pattern in patterns for folder in Path.home().glob(pattern)]
        return {"GEM_PATH": os.pathsep.join([*gems, os.environ.get("GEM_PATH", "")])}


LANGUAGE = Ruby()
