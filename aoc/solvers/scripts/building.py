"""Compiling a script in a copy of its folders. Programs are cached by content."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from aoc.errors import PluginError
from aoc.solvers.scripts import sources
from aoc.solvers.scripts.injected._aoc_names import is_named_as_input
from aoc.solvers.scripts.process import excerpt, find_program, without_token
from aoc.solvers.scripts.script import CPP, GO, C, Script, source_text
from aoc.solvers.scripts.stage import Stage
from aoc.text import read_toml

ABSOLUTE_PATH = r'"((?:/(?:home|Users|mnt)/|[A-Z]:[\\/])[^"\n]+)"'


def program(script: Script, text: str = "") -> Path:
    """Build it unless that is done. `text` matters only to a program that embeds its input."""
    files, embedded = sources.sources(script), sources.embedded_names(script)
    binary = None if script.build else _cargo_binary(script)
    template = script.build or _default_build(script, binary)
    compiler = shutil.which(script.words(template, path=Path(), out=Path(), root=Path())[0])
    key = _digest(
        *[script.name, template, compiler and os.stat(compiler).st_mtime, embedded and text],
        *(file.read_bytes() for file in files),
    )
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "aoc" / "builds"
    out, done = cache / key / "program", cache / key / "done"
    if done.exists():
        return out
    from filelock import FileLock

    # A Cargo workspace's programs share their dependencies, so they take turns in one folder.
    shared = cache / (_digest(sources.projects(script)[-1]) if binary else key)
    out.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(shared / "lock"), Stage(script, text) as stage:
        if not done.exists():
            stage.copy_workspace(embedded)
            _compile(stage, template, files, out, shared)
            if binary:
                shutil.copy(shared / "release" / binary, out)
            done.touch()
    return out


def _digest(*values: object) -> str:
    import hashlib

    return hashlib.sha256(repr(values).encode()).hexdigest()[:32]


def _compile(stage: Stage, template: str, files: list[Path], out: Path, target: Path) -> None:
    script = stage.script
    path = stage.place(script.path)
    words = script.words(template, path=path, out=out, root=stage.root)
    if not script.build:
        words += _more_arguments(stage, files)
        _drop_absolute_paths(path, script.day)
    words[0] = find_program(words[0], path.parent, f"building {script.name}", "build")
    done = subprocess.run(
        words,
        cwd=path.parent,
        env=without_token() | {"CARGO_TARGET_DIR": str(target)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        error = PluginError(f"{script.name} does not build")
        error.add_note(excerpt(stage.in_players_terms(done.stdout.decode(errors="replace"))))
        raise error


def _default_build(script: Script, cargo_binary: str | None) -> str:
    suffix = script.path.suffix
    if suffix in C:
        return "cc -O2 -w -o {out} {path}"
    if suffix in CPP:
        return "c++ -O2 -w -std=c++2b -pthread -o {out} {path}"
    if suffix in GO:
        return "go build -trimpath -o {out} {path}"
    if cargo_binary:
        return f"cargo build --release --quiet --bin {cargo_binary}"
    return "rustc -O -A warnings --edition 2021 --crate-name script -o {out} {path}"


def _more_arguments(stage: Stage, files: list[Path]) -> list[str]:
    """The other source files of the same program."""
    script = stage.script
    main, suffix = script.path, script.path.suffix
    others = {path: source_text(path) for path in files[1:] if path.suffix == suffix}
    helpers = [path for path, text in others.items() if not re.search(r"\bmain\s*\(", text)]
    if suffix in GO:
        beside = (p for p in helpers if p.parent == main.parent and not p.stem.endswith("_test"))
        return [str(stage.place(path)) for path in beside if "package main" in others[path]]
    if suffix not in (*C, *CPP):
        return []
    texts = "\n".join(map(source_text, files))
    linked = [path for path in helpers if not re.search(rf'["/]{re.escape(path.name)}"', texts)]
    return [
        *(str(stage.place(p) if p.is_relative_to(script.root) else p) for p in linked),
        *(f"-idirafter{stage.place(folder)}" for folder in sources.header_folders(script)),
        "-lm",
    ]


def _drop_absolute_paths(copy: Path, day: int) -> None:
    """An input that is named by its place on the author's machine becomes `input.txt`."""

    def replace(literal: re.Match[str]) -> str:
        is_input = is_named_as_input(literal[1].replace("\\", "/"), day)
        return '"input.txt"' if is_input and not literal[1].endswith(("/", "\\")) else literal[0]

    text = source_text(copy)
    if (changed := re.sub(ABSOLUTE_PATH, replace, text)) != text:
        copy.unlink()  # it may be a link
        copy.write_text(changed, encoding="utf-8")


def _cargo_binary(script: Script) -> str | None:
    """Cargo's name for the script, if it is a program of a Cargo package."""
    if script.path.suffix in GO or not (projects := sources.projects(script)):
        return None
    manifest = read_toml(projects[0] / "Cargo.toml")
    place = script.path.relative_to(projects[0])
    for binary in manifest.get("bin", []):
        if Path(binary.get("path", "")) == place:
            return str(binary.get("name"))
    if place == Path("src/main.rs"):
        return str(manifest.get("package", {}).get("name"))
    if place.parts[:2] == ("src", "bin"):
        return place.parts[2].removesuffix(".rs")
    return None
