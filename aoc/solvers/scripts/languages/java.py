"""Build and run a Java file, or a class in a package. Only `javac` is used, so no libraries are."""

import os
import re
from pathlib import Path

from aoc.solvers.scripts.languages._base import Compile, Language
from aoc.solvers.scripts.script import Script, source_text
from aoc.solvers.scripts.stage.folder import Stage

TOP_CLASS = r"(?m)^((?:public |final |abstract )*)(?:class|record|enum|interface) (\w+)"
# Java ignores the environment variables that keep other languages from the network.
NO_NETWORK = ["-DsocksProxyHost=127.0.0.1", "-DsocksProxyPort=1"] + [
    f"-D{scheme}.proxy{setting}"
    for scheme in ("http", "https")
    for setting in ("Host=127.0.0.1", "Port=1")
]


class Java(Language):
    extensions = (".java",)
    compiler = "javac"
    argument_pattern = r"\bargs ?(\[\s*0|\.length)"
    missing_file_pattern = r"(?m)(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(.*\))?\r?$"

    def input_folders(self, script: Script) -> list[Path]:
        """Return the script's folder, and the folders in which Java may look for a resource."""
        sources = _source_root(script)
        resources = sources.parent / "resources"
        has_resources = sources != script.root and (sources.name == "java" or resources.is_dir())
        return [script.path.parent, sources, *([resources] if has_resources else [])]

    def build(self, stage: Stage, program: Path, compile: Compile) -> None:
        """Compile into the folder `program`, after renaming the copy to match its public class."""
        classes = re.findall(TOP_CLASS, source_text(stage.path))
        name = next((name for words, name in classes if "public" in words), stage.path.stem)
        file = stage.path.replace(stage.path.with_stem(name))
        folders = [file.parent, stage.copy_of(_source_root(stage.script))]
        options = ["-nowarn", "-encoding", "UTF-8", "-d", str(program)]
        options += ["-sourcepath", os.pathsep.join(map(str, folders))]
        compile([["javac", *options, file.name]])

    def command(self, stage: Stage, program: Path) -> list[str]:
        folders = [program, *map(stage.copy_of, self.input_folders(stage.script))]
        options = [f"-Duser.home={stage.home}", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
        options += ["-cp", os.pathsep.join(map(str, folders))]
        return ["java", *NO_NETWORK, *options, _main_class(stage.script)]


def _package(script: Script) -> list[str]:
    found = re.search(r"(?m)^\s*package ([\w.]+);", source_text(script.path))
    return found[1].split(".") if found else []


def _source_root(script: Script) -> Path:
    """Return the folder that holds the script's top-level package, such as `src/main/java`."""
    return script.folders[min(len(_package(script)), len(script.folders) - 1)]


def _main_class(script: Script) -> str:
    before_main = re.split(r"\bvoid\s+main\s*\(", source_text(script.path))[0]
    classes = re.findall(TOP_CLASS, before_main)
    return ".".join([*_package(script), classes[-1][1] if classes else script.path.stem])


LANGUAGE = Java()
