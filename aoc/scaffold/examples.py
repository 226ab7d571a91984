"""Writing a day's example file: guesses from the puzzle page, and the player's own examples."""

import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import tomlkit

from aoc import events
from aoc.errors import AocError
from aoc.examples import GUESSED_INPUT, OLD_MARK, load_examples
from aoc.scaffold.day import is_parameter
from aoc.scaffold.entries import Entry, make_entry, set_value, table_source
from aoc.text import edit_file, normalize, read_for_edit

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


def scrape(page: str) -> list[Entry]:
    """aocd's curated examples if it has them for this puzzle, else what our finder makes of it."""
    from aoc.scaffold.finder import find_examples
    from aoc.site.curated import curated_examples

    if (curated := curated_examples(page)) is not None:
        return [
            make_entry(text, one, two, {k: v for k, v in (extra or {}).items() if is_parameter(k)})
            for text, one, two, extra in curated
        ]
    answers: dict[str, dict[int, str | None]] = {}
    for found in find_examples(page):
        answers.setdefault(found.text, {})[found.part] = found.answer
    return [make_entry(text, parts.get(1), parts.get(2), None) for text, parts in answers.items()]


def write_examples(path: Path, guesses: list[Entry]) -> bool:
    """Create the file, or fill one that has no example yet. True if it changed."""
    if load_examples(path) or (path.exists() and not guesses):
        return False
    text = read_for_edit(path)
    if guesses:
        has_part2 = any("part2" in guess for guess in guesses)
        text = _append(text, f"{HEADING}\n{PART2_GUESSED}\n" if has_part2 else f"{HEADING}\n")
    for guess in guesses:
        text = _append(text, table_source(guess, is_guess=True))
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


def add_part2(path: Path, guesses: list[Entry]) -> bool:
    """An answer joins the example that it belongs to, or else comes as a new one.

    Part 1's example is not put back for a player who chose another.
    """
    if not lacks_part2(path):
        return False
    document = _open(path)
    examples, new = document.get("example", []), []
    if isinstance(examples, tomlkit.items.Array):  # `example = [...]` has no room for a mark
        return False
    has_part1 = any("part1" in example for example in examples)
    for guess in (guess for guess in guesses if "part2" in guess):
        if home := _home(guess, [example for example in examples if "part2" not in example]):
            set_value(home, "part2", guess["part2"], is_guess=True)
        elif not (has_part1 and "part1" in guess):
            new.append({key: guess[key] for key in guess if key != "part1"})
    if not new and not any("part2" in example for example in examples):
        return False
    text = tomlkit.dumps(document)
    for guess in new:
        text = _append(text, table_source(guess, is_guess=True))
    _save(path, f"{PART2_GUESSED}\n{text}")
    return True


def _home(guess: Entry, examples: list[Any]) -> Any:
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
    entry = make_entry(text, part1, part2, params, name)
    entry.setdefault("input", "")
    document = _open(path)
    examples = document.get("example", [])
    cases = load_examples(path)
    key = entry["input"], entry.get("params", {})
    same = next((i for i, case in enumerate(cases) if (case.text, case.params) == key), None)
    if same is not None:
        for field in (field for field in ("name", "part1", "part2") if field in entry):
            set_value(examples[same], field, entry[field], is_guess=False)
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
    _save(path, _append(source, table_source(entry, is_guess=False)) if same is None else source)
    return number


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
                elif not example.value.item(key).trivia.comment:
                    set_value(example, key, example.unwrap()[key], is_guess=True)
    return document


def _append(text: str, block: str) -> str:
    return block if text in ("", BLANK) else text.rstrip("\n") + "\n\n" + block


def _save(path: Path, text: str) -> None:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # as when the file has `example = [...]`
        raise AocError(f"cannot add to {path}; start each example with [[example]]") from None
    edit_file(path, text)
