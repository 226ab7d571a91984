"""Writing a day's example file: guesses from the puzzle page, and the player's own examples."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import tomlkit

from aoc import events
from aoc.errors import AocError
from aoc.examples import GUESS, GUESSED_INPUT, OLD_MARK, load_examples
from aoc.scaffold.day import is_parameter
from aoc.text import edit_file, normalize, read_for_edit

Guess = dict[str, Any]  # one [[example]] table

HEADING = "# From the puzzle page. A guess becomes your word once you change it or its comment."
PART2_GUESSED = "# Part 2 has been guessed; while this line is here, it is not guessed again."
EMPTIED = "aoc: take this line out"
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
    """aocd's curated examples if it has them for this puzzle, else what our finder makes of it."""
    from aoc.scaffold.finder import find_examples
    from aoc.site.curated import curated_examples

    if (curated := curated_examples(page)) is not None:
        return [
            _entry(text, one, two, {k: v for k, v in (extra or {}).items() if is_parameter(k)})
            for text, one, two, extra in curated
        ]
    answers: dict[str, dict[int, str | None]] = {}
    for found in find_examples(page):
        answers.setdefault(found.text, {})[found.part] = found.answer
    return [_entry(text, parts.get(1), parts.get(2), None) for text, parts in answers.items()]


def write_examples(path: Path, guesses: list[Guess]) -> bool:
    """Create the file, or fill one that has no example yet. True if it changed."""
    if load_examples(path) or (path.exists() and not guesses):
        return False
    text = read_for_edit(path)
    if guesses:
        has_part2 = any("part2" in guess for guess in guesses)
        text = _append(text, f"{HEADING}\n{PART2_GUESSED}\n" if has_part2 else f"{HEADING}\n")
    for guess in guesses:
        text = _append(text, _table(guess, is_guess=True))
    _save(path, text or BLANK)
    return True


def lacks_part2(path: Path) -> bool:
    """Whether the file exists and has no answer for part 2, nor a guess that was thrown out."""
    if not path.exists() or PART2_GUESSED in read_for_edit(path):
        return False
    return all(case.expected.get(2) is None for case in load_examples(path))


def add_part2_from_page(path: Path, year: int, day: int, page: str) -> bool:
    """Add the page's example for part 2 to a file that lacks one. True if it changed."""
    return 2 in events.parts(year, day) and lacks_part2(path) and add_part2(path, scrape(page))


def add_part2(path: Path, guesses: list[Guess]) -> bool:
    """An answer joins the example that it belongs to, or else comes as a new one.

    Part 1's example is not put back for a player who chose another.
    """
    if not lacks_part2(path):
        return False
    document = _open(path)
    examples, new = document.get("example", []), []
    has_part1 = any("part1" in example for example in examples)
    for guess in (guess for guess in guesses if "part2" in guess):
        if home := _home(guess, [example for example in examples if "part2" not in example]):
            _set_answer(home, "part2", guess["part2"], is_guess=True)
        elif not (has_part1 and "part1" in guess):
            new.append({key: guess[key] for key in guess if key != "part1"})
    if not new and not any("part2" in example for example in examples):
        return False
    text = tomlkit.dumps(document)
    for guess in new:
        text = _append(text, _table(guess, is_guess=True))
    _save(path, f"{PART2_GUESSED}\n{text}")
    return True


def _home(guess: Guess, examples: list[Any]) -> Any:
    """The example with the same input, or with the same first answer and a corrected input."""
    homes = [
        example
        for example in examples
        if normalize(example["input"]) == guess["input"]
        and ("part1" in guess or example.get("params", {}) == guess.get("params", {}))
    ]
    if "part1" in guess:
        homes += [example for example in examples if example.get("part1") == guess["part1"]]
    return homes[0] if homes else None


def add_example(
    path: Path,
    text: str,
    part1: int | str | None = None,
    part2: int | str | None = None,
    params: Mapping[str, Any] | None = None,
    name: str | None = None,
    replace: Collection[int] = (),
) -> int:
    """Add the player's own example, and return its number in the file.

    If the file has the input with these parameters, that example gets the answers. The guesses for
    the parts in `replace` are taken out.
    """
    entry = _entry(text, part1, part2, params, name)
    entry.setdefault("input", "")
    document = _open(path)
    examples = document.get("example", [])
    cases = load_examples(path)
    key = entry["input"], entry.get("params", {})
    same = next((i for i, case in enumerate(cases) if (case.text, case.params) == key), None)
    if same is not None:
        for field in (field for field in ("name", "part1", "part2") if field in entry):
            _set_answer(examples[same], field, entry[field], is_guess=False)
    number = 1 + (len(cases) if same is None else same)
    for index, case in reversed(list(enumerate(cases))):
        dropped = case.guessed.intersection(replace) if index != same else ()
        for part in dropped:
            examples[index].pop(f"part{part}", None)
        if dropped and not examples[index].keys() & {"part1", "part2"}:
            for field in list(examples[index]):  # not the table, which holds the comments after it
                del examples[index][field]
            examples[index].comment(EMPTIED)
            number -= index < number
    source = re.sub(rf"(?m)^.*# {EMPTIED}\n+", "", tomlkit.dumps(document))
    _save(path, _append(source, _table(entry, is_guess=False)) if same is None else source)
    return number


def _entry(
    text: str,
    part1: object,
    part2: object,
    params: Mapping[str, Any] | None,
    name: str | None = None,
) -> Guess:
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


def _open(path: Path) -> Any:
    """The file for editing. Release 0.1's mark for a whole file becomes a mark on each guess."""
    cases = load_examples(path)
    old = read_for_edit(path).removesuffix("\n") + "\n"
    document: Any = tomlkit.parse(old.replace(OLD_MARK, HEADING) if old.strip() else "")
    if OLD_MARK in old:
        for case, example in zip(cases, document.get("example", [])):
            for key in (f"part{part}" for part in case.guessed):
                if key not in example:
                    example.comment(GUESSED_INPUT)
                elif not example.item(key).trivia.comment:
                    _set_answer(example, key, example.unwrap()[key], is_guess=True)
    return document


def _set_answer(example: Any, key: str, value: object, is_guess: bool) -> None:
    example[key] = tomlkit.value(_value(value))
    trivia = example.item(key).trivia
    if is_guess and not isinstance(example, tomlkit.items.InlineTable):
        trivia.comment_ws, trivia.comment = " ", f"# {GUESS} {_value(value)}"
    elif "guess" in trivia.comment:
        trivia.comment_ws = trivia.comment = ""


def _append(text: str, block: str) -> str:
    return block if text in ("", BLANK) else text.rstrip("\n") + "\n\n" + block


def _save(path: Path, text: str) -> None:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # as when the file has `example = [...]`
        raise AocError(f"cannot add to {path}; start each example with [[example]]") from None
    edit_file(path, text)


def _table(entry: Guess, is_guess: bool) -> str:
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
