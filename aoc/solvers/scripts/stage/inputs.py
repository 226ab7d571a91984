"""Work out the file names under which a script looks for its input, and its working folder."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from aoc.solvers.scripts.script import Script
from aoc.solvers.scripts.stage import names
from aoc.solvers.scripts.stage.selection import Selection

# In a language whose file accesses we cannot log, the input gets all these names. {} is the day.
USUAL_NAMES = """
    input.txt in.txt data.txt input.in puzzle.txt {}.txt {}.in day{}.txt day{}.in input{}.txt
    day{}/input.txt inputs/{}.txt inputs/day{}.txt ../inputs/{}.txt data/inputs/{}.txt input in
"""
LITERAL = re.compile(r"""["'`]([\w ./\\:{}%$#~-]+)["'`]""")
FILE_NAME = re.compile(r"[\w}]\.[a-z]+$|(input|test|sample|example)\S*$")
OPENED_LITERAL = re.compile(
    r"""(?i)(?:open|file|read\w*|path\w*|ifstream \w+)(?:::\w+)?\(\s*["']([\w./-]+)["']"""
)
PLACEHOLDER = r"[$#]?\{[^{}]*\}|%\d*[dsv]|\$\w+"


def file_names(selection: Selection) -> list[str]:
    """Return the names of the files that are written out in the script and its helpers."""
    literals = []
    for text in selection.sources.values():
        literals += [name for name in LITERAL.findall(text) if FILE_NAME.search(name)]
        literals += OPENED_LITERAL.findall(text)
    unescaped = (name.replace("\\\\", "\\") for name in literals)
    return list(dict.fromkeys(_filled_in(selection.script, unescaped)))


def usual_names(script: Script) -> list[str]:
    from_root = script.path.parent.relative_to(script.root)
    own = [f"{from_root}/input.txt", f"{script.path.stem}.txt"]
    return [*own, *_filled_in(script, USUAL_NAMES.split())]


def is_input(script: Script, name: str) -> bool:
    """Return whether a file name is the table's `input` or, without that key, a usual name."""
    if not script.input_name:
        return names.is_usual_input(name, script.day)
    return f"/{_without_dots(name)}".endswith(f"/{_without_dots(script.input_name)}")


def working_folder(selection: Selection, file_names: list[str]) -> Path:
    """Return the folder in which most of the file names exist, or else the script's folder."""
    script = selection.script
    if script.command:
        return script.path.parent
    direct = [name for name in file_names if "/../" not in name.lstrip("./")]
    folders = {os.path.dirname(name) for name in direct} - {
        ""
    }  # a folder may exist without the file

    def fit(folder: Path) -> tuple[int, int]:
        files = sum(os.path.isfile(folder / name) for name in direct)
        return files, sum(os.path.isdir(folder / name) for name in folders)

    return max(script.folders, key=fit)


def players_file(selection: Selection, name: str) -> Path | None:
    """Return the file of the workspace that a script means by a name, if there is one.

    The script may have been written to start in another folder, or on a system that ignores case.
    """
    script, name = selection.script, name.replace("\\", "/")
    for folder in script.folders:
        path = Path(os.path.normpath(folder / name))
        if path.is_relative_to(script.root) and os.path.isfile(path):
            return path
    ending = "/" + "/".join(_without_dots(name).lower().split("/")[-2:])
    return next((p for p in selection.files if p.as_posix().lower().endswith(ending)), None)


def input_bytes(text: str, like: Path, newline: str = "\n", final_newlines: int = 1) -> bytes:
    """Return the bytes of an input file, with no final newline if the file `like` has none."""
    if os.path.isfile(like) and like.read_bytes()[-1:] not in (b"", b"\n"):
        final_newlines = 0
    return (text + "\n" * final_newlines).replace("\n", newline).encode()


def _filled_in(script: Script, templates: Iterable[str]) -> Iterator[str]:
    """Yield each name with the day or the year in place of `{day}`, `%02d`, `$day` and so on."""
    for template in templates:
        first, *rest = re.split(PLACEHOLDER, template)
        values = [str(script.day), f"{script.day:02}"]
        values += [str(script.year), ""] if len(rest) > 1 else []  # "" is for a folder
        for chosen in product(values, repeat=len(rest)) if len(rest) <= 3 else []:
            yield first + "".join(value + text for value, text in zip(chosen, rest))


def _without_dots(name: str) -> str:
    return "/".join(piece for piece in re.split(r"[\\/]", name) if piece not in ("", ".", ".."))
