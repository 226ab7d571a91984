"""A day's example file, from the examples that aocd scrapes off the puzzle page."""

import json
import re
from pathlib import Path
from typing import Any

import tomlkit

from aoc.examples import load_examples
from aoc.scaffold.day import is_parameter
from aoc.text import edit_file, normalize, read_for_edit

Guess = dict[str, Any]  # one [[example]] table

MARK = "# A guess, scraped from the puzzle page by `aoc new`: check each input and answer."
BLANK = """\
# No example yet: `aoc new` adds the puzzle's when it can. To write one, take the # off these lines.
#
# [[example]]
# input = '''
# ...
# '''
# part1 = 0
"""


def scrape(page: str) -> list[Guess]:
    from aoc.site.client import scrape_examples

    guesses = []
    for example in scrape_examples(page):
        guess = {
            "input": normalize(str(example.input_data)),
            "part1": _answer(example.answer_a),
            "part2": _answer(example.answer_b),
            "params": {k: v for k, v in (example.extra or {}).items() if is_parameter(k)},
        }
        if guess["input"]:
            guesses.append({key: value for key, value in guess.items() if value not in ("", {})})
    return guesses


def _answer(text: str | None) -> int | str:
    return int(text) if text and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text or ""


def write_examples(path: Path, guesses: list[Guess]) -> bool:
    """Create the file, or fill one that has no example yet. True if it changed."""
    old = read_for_edit(path)
    if load_examples(path) or (path.exists() and not guesses):
        return False
    new = "\n".join([MARK + "\n", *map(_table, guesses)]) if guesses else BLANK
    edit_file(path, new if old in ("", BLANK) else f"{old}\n{new}")
    return True


def lacks_part2(path: Path) -> bool:
    examples = load_examples(path)
    return bool(examples) and all(case.expected.get(2) is None for case in examples)


def add_part2(path: Path, guesses: list[Guess]) -> bool:
    """Add part 2's answers to a file that has none. True if it changed.

    An answer joins the example with the same input. In a file that was scraped, it may also join
    the one with the same first answer (the player corrected the input), or come as a new example.
    """
    if not lacks_part2(path):
        return False
    old = read_for_edit(path)
    document: Any = tomlkit.parse(old if old.endswith("\n") else old + "\n")
    examples, extra = document["example"], ""
    for guess in (guess for guess in guesses if "part2" in guess):
        free = [example for example in examples if "part2" not in example]
        homes = [
            example
            for example in free
            if normalize(example["input"]) == guess["input"]
            and ("part1" in guess or example.get("params", {}) == guess.get("params", {}))
        ]
        if MARK in old and "part1" in guess:
            homes += [example for example in free if example.get("part1") == guess["part1"]]
        if homes:
            homes[0]["part2"] = tomlkit.value(_value(guess["part2"]))
            if not isinstance(homes[0], tomlkit.items.InlineTable):
                homes[0].item("part2").comment("a guess: check it")
        elif MARK in old:
            extra += "\n" + _table({key: guess[key] for key in guess if key != "part1"})
    new = tomlkit.dumps(document) + extra
    if new.rstrip() == old.rstrip():
        return False
    edit_file(path, new)
    return True


def _table(guess: Guess) -> str:
    return "".join(["[[example]]\n", *(f"{key} = {_value(guess[key])}\n" for key in guess)])


def _value(value: object) -> str:
    """As TOML 1.0. tomlkit's escapes include TOML 1.1's, which Python 3.11 cannot read."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(value[key])}" for key in value) + " }"
    is_plain = isinstance(value, str) and re.sub(r"[\n\t]", "", value).isprintable()
    if is_plain and "\n" in str(value) and "'''" not in str(value):
        return f"'''\n{value}\n'''"
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f]", lambda match: f"\\u{ord(match[0]):04x}", text)
