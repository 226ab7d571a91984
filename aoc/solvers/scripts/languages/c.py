"""Build C scripts with the system's compiler."""

import os
import re
import shutil
from pathlib import Path

from aoc.solvers.scripts.languages._base import Compile, Language
from aoc.solvers.scripts.script import INJECTED, Script, source_text
from aoc.solvers.scripts.stage.folder import Stage

HEADER_FOLDERS = ["", "include", "common", "lib", "utils", "src"]


class C(Language):
    extensions: tuple[str, ...] = (".c",)
    helper_extensions: tuple[str, ...] = (".h",)
    compiler = "cc"
    other_compilers: tuple[str, ...] = ("gcc", "clang")  # Windows has no `cc`
    # GCC 14 and later reject much old code without the first flags. New code needs the second.
    flag_choices: tuple[str, ...] = ("-std=gnu17 -fpermissive", "-std=gnu2x")

    def build_files(self, script: Script) -> list[Path]:
        """Return the script, the player's headers that it includes, and `x.c` for each `x.h`."""
        found, folders = [script.path], _header_folders(script)
        for file in found:
            for name in re.findall(r'#\s*include\s*["<](.+?)[">]', source_text(file)):
                places = (Path(os.path.normpath(f / name)) for f in [file.parent, *folders])
                if header := next(filter(Path.is_file, places), None):
                    pair = dict.fromkeys([header, header.with_suffix(script.path.suffix)])
                    found += [path for path in pair if path.is_file() and path not in found]
        return found

    def build(self, stage: Stage, program: Path, compile: Compile) -> None:
        compiler = next(filter(shutil.which, [self.compiler, *self.other_compilers]), self.compiler)
        folders = [*map(stage.copy_of, _header_folders(stage.script)), INJECTED / "include"]
        arguments = ["-O2", "-w", "-o", str(program), stage.path.name, *self._linked_files(stage)]
        arguments += [*(f"-idirafter{folder}" for folder in folders), "-lm"]
        compile([[compiler, *flags.split(), *arguments] for flags in self.flag_choices])

    def _linked_files(self, stage: Stage) -> list[str]:
        """Return the other source files to compile, leaving out any that an `#include` names."""
        script = stage.script
        texts = {path: source_text(path) for path in self.build_files(script)}
        everything = "\n".join(texts.values())
        return [
            str(stage.copy_of(path) if path.is_relative_to(script.root) else path)
            for path, text in texts.items()
            if path.suffix == script.path.suffix
            and path != script.path
            and not re.search(self.program_pattern, text)
            and not re.search(rf'["/]{re.escape(path.name)}"', everything)
        ]


def _header_folders(script: Script) -> list[Path]:
    folders = (folder / name for folder in script.folders for name in HEADER_FOLDERS)
    return [folder for folder in folders if folder.is_dir()]


LANGUAGE = C()
