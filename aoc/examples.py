"""Read a day's examples from its `dayNN.toml`."""

import re
import tomllib
from pathlib import Path
from typing import Any

from aoc.answers import to_answer
from aoc.errors import AocError
from aoc.model import Case
from aoc.text import normalize, read_file, read_toml

KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "name": ((str,), "a string"),
    "input": ((str,), "a string"),
    "part1": ((int, str), "an integer or a string"),
    "part2": ((int, str), "an integer or a string"),
    "params": ((dict,), "a table, such as { steps = 6 }"),
}

# A guess has a comment that repeats it. Once the answer is edited they differ, and it is no guess.
GUESS = "guessed:"
GUESSED_INPUT = "guessed input"  # the comment on the [[example]] line of a guess with no answer
# Older files have these comments instead: see docs/formats.md.
OLD_MARK = "# A guess, scraped from the puzzle page by `aoc new`: check each input and answer."
OLD_GUESS = "a guess: check it"

MARKED_ANSWER = rf"(?m)^[ \t]*part([12]) *= *(.+?)[ \t]*# *(?:{GUESS} \2|{OLD_GUESS})[ \t]*$"
MARKED_INPUT = rf"(?m)^\[\[example\]\][ \t]*# *{GUESSED_INPUT}[ \t]*$"
OLD_TABLE = r"""(?m)^\[\[example\]\]\n(?=input = ('''$|"[^"]))"""  # a table under OLD_MARK


def load_examples(path: Path | None) -> list[Case]:
    """Return the examples in the file, or none if there is no file.

    An example with no answer runs both parts, and its results are not checked.
    """
    if path is None or not path.exists():
        return []
    document = read_toml(path)
    tables = document.pop("example", [])
    document.pop("hints", None)
    for key in document:
        raise AocError(f"{path}: unknown key {key!r}; every entry goes under an [[example]] line")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise AocError(f"{path}: start each example with [[example]], in double brackets")
    cases = [_to_case(path, f"example {n}", table) for n, table in enumerate(tables, 1)]
    guessed = _guessed_parts(read_file(path), cases)
    return [case._replace(guessed=parts) for case, parts in zip(cases, guessed)]


def _guessed_parts(text: str, cases: list[Case]) -> list[frozenset[int]]:
    """Return, for each example, the parts that a comment marks as guesses.

    tomllib drops comments and tomlkit is slow. So the comments are rewritten as keys in a copy of
    the text, and tomllib reads that.
    """
    if "guess" not in text:
        return [frozenset()] * len(cases)
    copy = re.sub(MARKED_ANSWER, r"guessed\1 = true", text)
    copy = re.sub(MARKED_INPUT, "[[example]]\nguessed = true", copy)
    if OLD_MARK in text.split("\n"):
        copy = re.sub(OLD_TABLE, r"\g<0>scraped = true\n", copy)
    guessed = []
    for case, table in zip(cases, tomllib.loads(copy).get("example", [])):
        has_no_answer = None in case.expected.values()
        is_all = ("scraped" in table and not case.name) or (has_no_answer and "guessed" in table)
        guessed.append(frozenset(p for p in case.expected if is_all or f"guessed{p}" in table))
    return guessed


def _to_case(path: Path, label: str, table: dict[str, Any]) -> Case:
    """Check one [[example]] table, and return it as a Case."""
    for key, value in table.items():
        if key not in KEYS:
            raise AocError(f"{path}: {label} has the unknown key {key!r}; use {', '.join(KEYS)}")
        types, wanted = KEYS[key]
        if type(value) not in types:
            raise AocError(f"{path}: {label} has a bad {key}; make it {wanted}")
    if "input" not in table:
        raise AocError(f"{path}: {label} has no input; add input = '''...'''")
    expected: dict[int, str | None] = {
        part: answer.text for part in (1, 2) if (answer := to_answer(table.get(f"part{part}")))
    }
    text, params = normalize(table["input"]), table.get("params", {})
    return Case("example", label, text, expected or {1: None, 2: None}, params, table.get("name"))
