"""Edit a day's example file, keeping its comments, its hints and what other runs add to it."""

import os
import re
import tomllib
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from typing import Any

import tomlkit

from aoc.errors import AocError
from aoc.examples import GUESSED_INPUT, OLD_MARK, load_examples
from aoc.scaffold.examples.entries import format_table, make_entry, set_value
from aoc.site import files
from aoc.text import edit_file, read_for_edit

HEADING = "# From the puzzle page. To confirm a guess, edit the answer or delete its comment."
PLACEHOLDER = """\
# No example yet: `aoc new` adds the puzzle's when it can. To write one, take the # off these lines.
#
# [[example]]
# input = '''
# ...
# '''
# part1 = 0
"""
TO_DELETE = "aoc: delete this line"  # a temporary comment, which never reaches the file
HINTS_HEADER = re.compile(r"(?m)^(#.*\n)*[ \t]*\[hints\]")  # with the comments right above it


def add_example(
    path: Path,
    text: str,
    part1: int | str | None = None,
    part2: int | str | None = None,
    params: Mapping[str, Any] | None = None,
    name: str | None = None,
    replace: Collection[int] = (),
    old_params: Mapping[str, Any] | None = None,
) -> int:
    """Add an example of the player's own to the file, and return its number there.

    If the file already has this input with the same parameters (or with `old_params`, if that is
    given), that example is updated instead. Other examples lose their guesses for the parts in
    `replace`.
    """
    entry = make_entry(text, part1, part2, params, name)
    entry.setdefault("input", "")
    wanted = entry["input"], entry.get("params", {}) if old_params is None else old_params
    with locked(path):
        document = read_document(path)
        tables = document.get("example", [])
        cases = load_examples(path)
        same = next((i for i, case in enumerate(cases) if (case.text, case.params) == wanted), None)
        if same is not None:
            for key in "name", "part1", "part2":
                if key in entry:
                    set_value(tables[same], key, entry[key], is_guess=False)
            if params and params != cases[same].params:
                set_value(tables[same], "params", entry["params"], is_guess=False)
        deleted = [
            index
            for index, case in enumerate(cases)
            if index != same and _remove_answers(tables[index], case.guessed.intersection(replace))
        ]
        source = re.sub(rf"(?m)^.*# {TO_DELETE}\n+", "", tomlkit.dumps(document))
        if same is None:
            source = append(source, format_table(entry, is_guess=False))
        save(path, source)
    position = len(cases) if same is None else same
    return 1 + position - sum(index < position for index in deleted)


def _remove_answers(table: Any, parts: Collection[int]) -> bool:
    """Remove an example's answers to these parts. If none is left, delete it and return True."""
    for part in parts:
        table.pop(f"part{part}", None)
    if not parts or table.keys() & {"part1", "part2"}:
        return False
    # Deleting the table itself would also delete the comments that follow it.
    for key in list(table):
        del table[key]
    table.comment(TO_DELETE)
    return True


def locked(path: Path) -> AbstractContextManager[None]:
    """Return a lock to hold from reading the file until saving it, so that no edit is lost."""
    digest = sha256(os.fsencode(path.resolve())).hexdigest()[:16]
    return files.lock(Path(gettempdir(), f"aoc-examples-{digest}.lock"))


def read_source(path: Path) -> str:
    """Return the file's text without its final [hints] table, which `save` puts back."""
    return _split_off_hints(read_for_edit(path))[0]


def read_document(path: Path) -> Any:
    """Return `read_source` as a tomlkit document, with old marks of guesses brought up to date."""
    cases = load_examples(path)
    old = read_source(path).removesuffix("\n") + "\n"
    document: Any = tomlkit.parse(old.replace(OLD_MARK, HEADING) if old.strip() else "")
    if OLD_MARK in old:  # one comment marked the whole file; now each answer has its own
        for case, table in zip(cases, document.get("example", [])):
            for key in (f"part{part}" for part in case.guessed):
                if key not in table:
                    table.comment(GUESSED_INPUT)
                elif not table.value.item(key).trivia.comment:
                    set_value(table, key, table.unwrap()[key], is_guess=True)
    return document


def append(source: str, block: str) -> str:
    """Return the source with this block at its end, after a blank line."""
    if source.strip() in ("", PLACEHOLDER.strip()):
        return block
    return source.rstrip("\n") + "\n\n" + block


def save(path: Path, source: str) -> None:
    """Replace the file with this source, followed by the [hints] table that it had."""
    if hints := _split_off_hints(read_for_edit(path))[1]:
        source = source.rstrip("\n") + "\n\n" + hints
    try:
        tomllib.loads(source)
    except tomllib.TOMLDecodeError:  # for example, the file has `example = [...]`
        raise AocError(f"cannot add to {path}; start each example with [[example]]") from None
    edit_file(path, source)


def _split_off_hints(text: str) -> tuple[str, str]:
    """Return the text before a final [hints] table, and that table (empty if there is none)."""
    for header in HINTS_HEADER.finditer(text):
        before, hints = text[: header.start()], text[header.start() :]
        with suppress(tomllib.TOMLDecodeError):  # the match was a line of an example's input
            if "hints" not in tomllib.loads(before) and tomllib.loads(hints).keys() == {"hints"}:
                return before, hints
    return text, ""
