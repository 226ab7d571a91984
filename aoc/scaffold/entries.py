"""One [[example]] table, and how its values and marks are written."""

import json
import re
from collections.abc import Mapping
from typing import Any

import tomlkit

from aoc.examples import GUESS, GUESSED_INPUT
from aoc.text import normalize

Entry = dict[str, Any]


def make_entry(
    text: str,
    part1: object,
    part2: object,
    params: Mapping[str, Any] | None,
    name: str | None = None,
) -> Entry:
    entry = {
        "name": name or "",
        "input": normalize(text),
        "part1": _answer(part1),
        "part2": _answer(part2),
        "params": dict(params or {}),
    }
    return {key: value for key, value in entry.items() if value not in ("", {})}


def _answer(value: object) -> int | str:
    """An integer if TOML's 64 bits hold it, else text."""
    text = "" if value is None else str(value)
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


def set_value(example: Any, key: str, value: object, is_guess: bool) -> None:
    example[key] = tomlkit.value(_value(value))
    trivia = example.value.item(key).trivia
    if is_guess:
        trivia.comment_ws, trivia.comment = " ", f"# {GUESS} {_value(value)}"
    elif "guess" in trivia.comment:
        trivia.comment_ws = trivia.comment = ""


def table_source(entry: Entry, is_guess: bool) -> str:
    answers = entry.keys() & {"part1", "part2"}
    lines = [f"[[example]] # {GUESSED_INPUT}" if is_guess and not answers else "[[example]]"]
    for key, value in entry.items():
        mark = f" # {GUESS} {_value(value)}" if is_guess and key in answers else ""
        lines.append(f"{key} = {_block(value) if key == 'input' else _value(value)}{mark}")
    return "\n".join(lines) + "\n"


def _block(text: str) -> str:
    """An input of several lines as it looks, if a literal string can hold it."""
    is_plain = re.sub(r"[\n\t]", "", text).isprintable() and "'''" not in text
    return f"'''\n{text}\n'''" if is_plain and "\n" in text else _value(text)


def _value(value: object) -> str:
    """As TOML 1.0. tomlkit's escapes include TOML 1.1's, which Python 3.11 cannot read."""
    if isinstance(value, dict):
        pairs = (f"{key if key.isascii() else _value(key)} = {_value(value[key])}" for key in value)
        return "{ " + ", ".join(pairs) + " }"
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", text)
