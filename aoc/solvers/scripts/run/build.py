"""Compile a copy of a script. The program is cached until one of its source files changes."""

import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

from aoc.errors import PluginError
from aoc.solvers.scripts.output.crash import excerpt
from aoc.solvers.scripts.run.process import find_program
from aoc.solvers.scripts.run.project import Project
from aoc.solvers.scripts.script import cache_folder, digest
from aoc.solvers.scripts.stage.environment import without_token
from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.inputs import input_bytes
from aoc.system import PROGRAM_SUFFIX, console

PROGRAM = f"program{PROGRAM_SUFFIX}"


def built_program(project: Project, text: str = "") -> Path:
    """Return the path of the compiled program, and build it first if it is not in the cache.

    `text` is the input. It matters only for a program that embeds its input.
    """
    script = project.script
    compiler = console.split_command(script.build)[0] if script.build else project.language.compiler
    installed = shutil.which(compiler or "")
    key = digest(
        project.version(),
        project.working_folder,
        installed and os.stat(installed).st_mtime,
        project.embedded_inputs and text,
    )
    folder = cache_folder() / "builds" / key
    if not (folder / "done").exists():
        from filelock import FileLock

        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not (folder / "done").exists():  # another process may have built it meanwhile
                _build(Project(script), text, folder / PROGRAM)
                (folder / "done").touch()
    return folder / PROGRAM


def _build(project: Project, text: str, program: Path) -> None:
    script = project.script
    project.selection.add_files(project.build_files)
    with project.stage() as stage:
        stage.copy_files(for_build=True)
        for name in project.embedded_inputs:
            path = stage.locate(stage.path.parent / name)
            stage.add_input(path, input_bytes(text, like=path))
        if script.build:
            command = script.fill_command(
                script.build, path=stage.path, out=program, root=stage.root
            )
            _compile(stage, [command])
        else:
            project.language.build(stage, program, partial(_compile, stage))


def _compile(stage: Stage, commands: list[list[str]]) -> None:
    """Run the commands until one succeeds. If none does, report the errors of the first."""
    name, env, outputs = stage.script.name, without_token(), []
    for compiler, *arguments in commands:
        finished = subprocess.run(
            [find_program(compiler, stage, env, f"building {name}", "build"), *arguments],
            cwd=stage.path.parent,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if finished.returncode == 0:
            return
        outputs.append(finished.stdout.decode(errors="replace"))
    error = PluginError(f"{name} does not build")
    error.add_note(excerpt(stage.with_players_paths(outputs[0])))
    raise error
