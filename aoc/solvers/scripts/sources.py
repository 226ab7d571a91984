"""The files that a script is made of, and the names under which it may look for its input."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from aoc.solvers.scripts.injected._aoc_names import (
    is_data,
    is_named_as_input,
    is_secret,
    may_be_input,
)
from aoc.solvers.scripts.script import CPP, GO, RUST, C, Script, source_text

NOT_SOURCES = {"node_modules", "target", "venv", "__pycache__", "site-packages"}
MANIFESTS = {".rs": "Cargo.toml", ".go": "go.mod"}
HEADER_FOLDERS = ["", "include", "common", "lib", "utils", "src"]
USUAL_NAMES = """
    input input.txt in in.txt data.txt input.in puzzle.txt input/input.txt
    {}.txt {}.in day{}.txt day{}.in input{}.txt day{}/input.txt
    inputs/{}.txt inputs/day{}.txt ../inputs/{}.txt data/inputs/{}.txt
"""
LITERAL = r"""["']([\w ./\\:{}%$#~-]+)["']"""
PLACEHOLDER = r"[$#]?\{[^{}]*\}|%\d*[dsv]|\$\w+"


def walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if f not in NOT_SOURCES and not f.startswith("."))
        yield from (Path(parent, name) for name in sorted(files))


def projects(script: Script) -> list[Path]:
    """The folders of the Cargo packages or Go modules that hold it, the nearest first."""
    manifest = MANIFESTS.get(script.path.suffix)
    return [folder for folder in script.folders if manifest and (folder / manifest).is_file()]


def sources(script: Script) -> list[Path]:
    """All that its build can depend on, the script first."""
    suffix = script.path.suffix
    if suffix in (*C, *CPP):
        return _included(script)
    if found := projects(script):
        wanted = suffix, ".toml", ".lock", ".mod", ".sum"
        others = [path for path in walk(found[-1]) if path.suffix in wanted]
    else:
        others = sorted(script.path.parent.glob(f"*{suffix}")) if suffix else []
        others += _modules(script.path) if suffix in RUST else []
    return list(dict.fromkeys([script.path, *filter(Path.is_file, others)]))


def header_folders(script: Script) -> list[Path]:
    folders = (folder / name for folder in script.folders for name in HEADER_FOLDERS)
    return [folder for folder in folders if folder.is_dir()]


def _included(script: Script) -> list[Path]:
    """The player's headers, each with the source file of its name."""
    found, folders = [script.path], header_folders(script)
    for file in found:
        for name in re.findall(r'#\s*include\s*["<](.+?)[">]', source_text(file)):
            places = (Path(os.path.normpath(f / name)) for f in [file.parent, *folders])
            if header := next(filter(Path.is_file, places), None):
                pair = dict.fromkeys([header, header.with_suffix(script.path.suffix)])
                found += [path for path in pair if path.is_file() and path not in found]
    return found


def _modules(path: Path) -> list[Path]:
    text = source_text(path)
    names = re.findall(r'(?:#\[path\s*=\s*|include!\()"(.+?)"', text)
    folders = (path.parent / name for name in re.findall(r"\bmod (\w+);", text))
    return [*(path.parent / name for name in names), *(p for f in folders for p in walk(f))]


def embedded_names(script: Script) -> list[str]:
    """The inputs that the compiler reads into the program, from the script's folder."""
    if script.path.suffix not in (*RUST, *GO):
        return []
    found = re.findall(
        r'include_(?:str|bytes)!\(\s*"(.+?)"|//go:embed (\S+)', source_text(script.path)
    )
    return [name for name in map("".join, found) if _is_input(script, name)]


def named_files(script: Script) -> list[str]:
    """The paths in its text and in its helpers', from the folder that it runs in."""
    helpers = [
        path
        for path in sources(script)[1:]
        if script.path.suffix in (*C, *CPP)
        or not re.search(r"(?<!\d)\d\d?(?!\d)", os.path.relpath(path, script.root))  # another day's
    ]
    literals = (
        text.replace("\\\\", "/").removeprefix("/")  # it may be added to a folder's name
        for path in [script.path, *helpers]
        for text in re.findall(LITERAL, source_text(path))
        if re.search(r"[\w}]\.[a-z]+$|(input|test|sample|example)\S*$", text)
    )
    return list(dict.fromkeys(_filled(script, literals)))


def input_names(script: Script) -> list[str]:
    """The table's, those in its text, and the usual ones."""
    from_root = script.path.parent.relative_to(script.root)
    names = [name for name in named_files(script) if _is_input(script, name)]
    names += _filled(script, USUAL_NAMES.split())
    names += [f"{from_root}/input.txt", f"{script.path.stem}.txt"]
    return list(dict.fromkeys([*filter(None, [script.input_name]), *names]))


def odd_names(script: Script) -> list[str]:
    """The first few data files that it names, and that are not taken for its input."""
    names = (name for name in named_files(script) if is_data(name) and not is_secret(name))
    return [name for name in names if not _is_input(script, name)][:3]


def _filled(script: Script, templates: Iterable[str]) -> Iterator[str]:
    """A placeholder, in any language's style, may stand for the day or the year."""
    for template in templates:
        first, *rest = re.split(PLACEHOLDER, template)
        values = [str(script.day), f"{script.day:02}"]
        values += [str(script.year), "."] if len(rest) > 1 else []
        for chosen in product(values, repeat=len(rest)) if len(rest) <= 3 else []:
            yield first + "".join(value + text for value, text in zip(chosen, rest))


def _is_input(script: Script, name: str) -> bool:
    """A file with an odd name is the player's own data if it is there, and else the input."""
    is_there = any(os.path.exists(folder / name) for folder in script.folders)
    return (
        name == script.input_name
        or is_named_as_input(name, script.day)
        or (may_be_input(name) and not is_there)
    )
