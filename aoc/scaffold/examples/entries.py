"""Format one [[example]] table as TOML, with the comments that mark its answers as guesses."""

import json
import re
from collections.abc import Mapping
from typing import Any

import tomlkit

from aoc.examples import GUESS, GUESSED_INPUT
from aoc.text import normalize

Entry = dict[str, Any]  # the keys and values of one [[example]] table


def make_entry(
    text: str,
    part1: object,
    part2: object,
    params: Mapping[str, Any] | None,
    name: str | None = None,
) -> Entry:
    """Return the table for an example, without the keys whose values are empty."""
    entry = {
        "name": name or "",
        "input": normalize(text),
        "part1": _stored_answer(part1),
        "part2": _stored_answer(part2),
        "params": dict(params or {}),
    }
    return {key: value for key, value in entry.items() if value not in ("", {})}


def _stored_answer(value: object) -> int | str:
    """Return the answer as an integer if it fits in TOML's 64 bits, and otherwise as text."""
    text = "" if value is None else str(value)
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


def set_value(example: Any, key: str, value: object, is_guess: bool) -> None:
    """Set a key of a tomlkit table, and add or remove the comment that marks it as a guess."""
    example[key] = tomlkit.value(_format_value(value))
    trivia = example.value.item(key).trivia
    if is_guess:
        trivia.comment_ws, trivia.comment = " ", f"# {GUESS} {_format_value(value)}"
    elif "guess" in trivia.comment:
        trivia.comment_ws = trivia.comment = ""


def format_table(entry: Entry, is_guess: bool) -> str:
    """Return the example as the text of an [[example]] table."""
    answers = entry.keys() & {"part1", "part2"}
    lines = [f"[[example]] # {GUESSED_INPUT}" if is_guess and not answers else "[[example]]"]
    for key, value in entry.items():
        text = _format_input(value) if key == "input" else _format_value(value)
        comment = f" # {GUESS} {text}" if is_guess and key in answers else ""
        lines.append(f"{key} = {text}{comment}")
    return "\n".join(lines) + "\n"


def _format_input(text: str) -> str:
    """Return the input as a TOML string. Several lines stay several lines, if TOML allows it."""
    needs_no_escapes = re.sub(r"[\n\t]", "", text).isprintable() and "'''" not in text
    return f"'''\n{text}\n'''" if needs_no_escapes and "\n" in text else _format_value(text)


def _format_value(value: object) -> str:
    """Return the value as TOML 1.0. tomlkit would use escapes that Python 3.11 cannot read."""
    if isinstance(value, dict):
        pairs = (
            f"{key if key.isascii() else _format_value(key)} = {_format_value(item)}"
            for key, item in value.items()
        )
        return "{ " + ", ".join(pairs) + " }"
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", text)
