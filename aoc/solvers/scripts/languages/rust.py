"""Build Rust scripts: with Cargo for a program of a package, and with rustc for a single file."""

import os
import re
import shutil
from pathlib import Path

from aoc.solvers.scripts.languages._base import Compile, Language
from aoc.solvers.scripts.script import Script, cache_folder, digest, source_text
from aoc.solvers.scripts.stage.folder import Stage
from aoc.solvers.scripts.stage.selection import walk
from aoc.text import read_toml

EDITIONS = "2021", "2024"  # some code builds only with the one, and some only with the other
PACKAGE_FOLDER = r'env!\(\s*"CARGO_MANIFEST_DIR"\s*\)'
EMBEDDED = rf'include_(?:str|bytes)!\(\s*(concat!\(\s*{PACKAGE_FOLDER},\s*)?"(.+?)"'


class Rust(Language):
    extensions = (".rs",)
    compiler = "rustc"
    program_pattern = r"\bmain\s*\(|\b(main|solution)!"
    argument_pattern = r"\bargs(_os)?\(\)"

    def build_files(self, script: Script) -> list[Path]:
        if packages := _packages(script):
            return [path for path in walk(packages[-1]) if path.suffix in (".rs", ".toml", ".lock")]
        text, folder = source_text(script.path), script.path.parent
        named = [
            folder / name for name in re.findall(r'(?:#\[path\s*=\s*|include!\()"(.+?)"', text)
        ]
        modules = [p for name in re.findall(r"\bmod (\w+);", text) for p in walk(folder / name)]
        return [Path(os.path.normpath(path)) for path in named + modules if path.is_file()]

    def embedded_files(self, script: Script) -> list[str]:
        package = os.path.relpath(self.input_folders(script)[-1], script.path.parent)
        return [
            package + name if is_from_package else name
            for is_from_package, name in re.findall(EMBEDDED, source_text(script.path))
        ]

    def input_folders(self, script: Script) -> list[Path]:
        return [script.path.parent, *_packages(script)[:1]]

    def build(self, stage: Stage, program: Path, compile: Compile) -> None:
        if binary := _cargo_binary(stage.script):
            _build_with_cargo(stage, binary, program, compile)
            return
        command = ["rustc", "-O", "-Awarnings", "--crate-name=script", "-o", str(program)]
        compile([[*command, f"--edition={edition}", stage.path.name] for edition in EDITIONS])

    def environment(self, stage: Stage) -> dict[str, str]:
        if not (packages := _packages(stage.script)):
            return {}
        return {
            "CARGO_MANIFEST_DIR": str(stage.copy_of(packages[0])),
            "CARGO_TARGET_DIR": str(_target_folder(packages)),  # for a command such as `cargo run`
        }


def _packages(script: Script) -> list[Path]:
    """Return the folders above the script that have a Cargo.toml, the nearest first."""
    return [folder for folder in script.folders if (folder / "Cargo.toml").is_file()]


def _target_folder(packages: list[Path]) -> Path:
    """Return a folder that a whole Cargo workspace shares, so that dependencies are built once."""
    return cache_folder() / "builds" / digest(packages[-1])


def _cargo_binary(script: Script) -> str | None:
    """Return Cargo's name for the script, if it is a program of a Cargo package."""
    if not (packages := _packages(script)):
        return None
    manifest = read_toml(packages[0] / "Cargo.toml")
    place = script.path.relative_to(packages[0])
    for binary in manifest.get("bin", []):
        if Path(binary.get("path", "")) == place:
            return str(binary.get("name"))
    if place == Path("src/main.rs"):
        return str(manifest.get("package", {}).get("name"))
    if place.parts[:2] == ("src", "bin"):
        return place.parts[2].removesuffix(".rs")
    return None


def _build_with_cargo(stage: Stage, binary: str, program: Path, compile: Compile) -> None:
    from filelock import FileLock

    packages = _packages(stage.script)
    _make_package_folder_relative(stage, stage.copy_of(packages[0]))
    target = _target_folder(packages)
    with FileLock(target / "lock"):
        options = ["--release", "--quiet", f"--bin={binary}", f"--target-dir={target}"]
        compile([["cargo", "build", *options]])
        shutil.copy(target / "release" / (binary + program.suffix), program)


def _make_package_folder_relative(stage: Stage, package: Path) -> None:
    """Replace CARGO_MANIFEST_DIR, which would name a folder that is gone when the program runs."""
    literal = f'"{Path(os.path.relpath(package, stage.working_folder)).as_posix()}"'
    for path in package.rglob("*.rs"):
        text = source_text(path)
        # Leave it unchanged inside include_str!, whose file is read during the build.
        changed = re.sub(f"{EMBEDDED}|{PACKAGE_FOLDER}", lambda m: m[0] if m[2] else literal, text)
        if changed != text:
            path.write_text(changed, encoding="utf-8")


LANGUAGE = Rust()
