"""Build a Go script together with the helper files in its folder. A `go.mod` is optional."""

import re
from pathlib import Path

from aoc.solvers.scripts.languages._base import Compile, Language
from aoc.solvers.scripts.script import Script, source_text
from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.selection import walk


class Go(Language):
    extensions = (".go",)
    compiler = "go"
    prints_to_stderr = True  # the built-in println does
    argument_pattern = r"\bos\.Args|\bflag\.Arg"
    missing_file_pattern = r"open (.+?): (?:no such file|The system cannot find)"

    def build_files(self, script: Script) -> list[Path]:
        modules = [folder for folder in script.folders if (folder / "go.mod").is_file()]
        files = walk(modules[-1]) if modules else sorted(script.path.parent.iterdir())
        return [path for path in files if path.suffix in (".go", ".mod", ".sum", ".work")]

    def embedded_files(self, script: Script) -> list[str]:
        return re.findall(r"//go:embed (\S+)", source_text(script.path))

    def build(self, stage: Stage, program: Path, compile: Compile) -> None:
        beside = {path: source_text(path) for path in sorted(stage.path.parent.glob("*.go"))}
        helpers = [
            path.name
            for path, text in beside.items()
            if "package main" in text
            and not re.search(self.program_pattern, text)
            and not path.stem.endswith("_test")
        ]
        compile([["go", "build", "-trimpath", "-o", str(program), stage.path.name, *helpers]])


LANGUAGE = Go()
