"""`dayNN.toml` to Case records."""

from pathlib import Path
from typing import Any

from aoc.answers import to_answer
from aoc.errors import AocError
from aoc.results import Case
from aoc.text import normalize, read_toml

KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "name": ((str,), "a string"),
    "input": ((str,), "a string"),
    "part1": ((int, str), "an integer or a string"),
    "part2": ((int, str), "an integer or a string"),
    "params": ((dict,), "a table, such as { steps = 6 }"),
}


def load_examples(path: Path | None) -> list[Case]:
    """A file's examples; none if there is no file. One with no answer runs both parts unchecked."""
    if path is None or not path.exists():
        return []
    document = read_toml(path)
    tables = document.pop("example", [])
    for key in document:
        raise AocError(f"{path}: unknown key {key!r}; every entry goes under an [[example]] line")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise AocError(f"{path}: start each example with [[example]], in double brackets")
    return [_example(path, f"example {n}", table) for n, table in enumerate(tables, 1)]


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
