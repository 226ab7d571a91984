"""`dayNN.toml` to Case records."""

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

# A guess is marked by a comment that repeats it, so that a corrected answer is the player's own.
GUESS = "guessed:"
GUESSED_INPUT = "guessed input"  # on the [[example]] line of one that has no answer
# The marks of release 0.1: one for a whole file, and one for an answer that was added later.
OLD_MARK = "# A guess, scraped from the puzzle page by `aoc new`: check each input and answer."
OLD_GUESS = "a guess: check it"

MARKED_ANSWER = rf"(?m)^[ \t]*part([12]) *= *(.+?)[ \t]*# *(?:{GUESS} \2|{OLD_GUESS})[ \t]*$"
MARKED_INPUT = rf"(?m)^\[\[example\]\][ \t]*# *{GUESSED_INPUT}[ \t]*$"
OLD_TABLE = r"""(?m)^\[\[example\]\]\n(?=input = ('''$|"[^"]))"""  # as release 0.1 wrote one


def load_examples(path: Path | None) -> list[Case]:
    """A file's examples; none if there is no file. One with no answer runs both parts unchecked."""
    if path is None or not path.exists():
        return []
    document = read_toml(path)
    tables = document.pop("example", [])
    document.pop("hints", None)
    for key in document:
        raise AocError(f"{path}: unknown key {key!r}; every entry goes under an [[example]] line")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise AocError(f"{path}: start each example with [[example]], in double brackets")
    cases = [_example(path, f"example {n}", table) for n, table in enumerate(tables, 1)]
    guessed = _guessed_parts(read_file(path), cases)
    return [case._replace(guessed=parts) for case, parts in zip(cases, guessed)]


def _guessed_parts(text: str, cases: list[Case]) -> list[frozenset[int]]:
    """tomllib drops comments and tomlkit is slow, so the marks are read as keys of a copy."""
    if "guess" not in text:
        return [frozenset()] * len(cases)
    copy = re.sub(MARKED_ANSWER, r"guessed\1 = true", text)
    copy = re.sub(MARKED_INPUT, "[[example]]\nguessed = true", copy)
    if OLD_MARK in text.split("\n"):
        copy = re.sub(OLD_TABLE, r"\g<0>scraped = true\n", copy)
    guessed = []
    for case, table in zip(cases, tomllib.loads(copy).get("example", [])):
        is_answerless = None in case.expected.values()
        is_whole = ("scraped" in table and not case.name) or (is_answerless and "guessed" in table)
        guessed.append(frozenset(p for p in case.expected if is_whole or f"guessed{p}" in table))
    return guessed


def _example(path: Path, label: str, table: dict[str, Any]) -> Case:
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
