"""Guess a day's examples from its puzzle page, and add them to the day's example file."""

from pathlib import Path
from typing import Any

import tomlkit

from aoc import events
from aoc.examples import load_examples
from aoc.scaffold.day import is_parameter_name
from aoc.scaffold.examples.editing import (
    HEADING,
    PLACEHOLDER,
    append,
    locked,
    read_document,
    read_source,
    save,
)
from aoc.scaffold.examples.entries import Entry, format_table, make_entry, set_value
from aoc.text import normalize, read_for_edit

PART2_GUESSED = "# Part 2 has been guessed; while this line is here, it is not guessed again."


def guess_examples(page: str) -> list[Entry]:
    """Return the examples on a puzzle page: aocd's curated ones, or else those of our finder."""
    from aoc.scaffold.examples.finder import find_examples
    from aoc.site.curated import curated_examples

    entries = []
    if (curated := curated_examples(page)) is not None:
        for text, part1, part2, extra in curated:
            params = {k: value for k, value in (extra or {}).items() if is_parameter_name(k)}
            entries.append(make_entry(text, part1, part2, params))
        return entries
    answers: dict[str, dict[int, str | None]] = {}
    for found in find_examples(page):
        answers.setdefault(found.text, {})[found.part] = found.answer
    return [make_entry(text, parts.get(1), parts.get(2), None) for text, parts in answers.items()]


def write_examples(path: Path, guesses: list[Entry]) -> bool:
    """Write the guesses, unless the file already has an example. Return whether it changed."""
    with locked(path):
        if load_examples(path) or (path.exists() and not guesses):
            return False
        source = read_source(path)
        if guesses:
            source = append(source, f"{HEADING}\n")
        if any("part2" in guess for guess in guesses):
            source += f"{PART2_GUESSED}\n"
        for guess in guesses:
            source = append(source, format_table(guess, is_guess=True))
        save(path, source or PLACEHOLDER)
    return True


def lacks_part2(path: Path) -> bool:
    """Return whether the file exists, has no answer for part 2, and never had a guess for it."""
    if not path.exists() or PART2_GUESSED in read_for_edit(path):
        return False
    return all(case.expected.get(2) is None for case in load_examples(path))


def add_part2_from_page(path: Path, year: int, day: int, page: str) -> bool:
    """Add the page's example for part 2, if the file lacks one. Return whether it changed."""
    is_needed = 2 in events.parts(year, day) and lacks_part2(path)
    return is_needed and add_part2(path, guess_examples(page))


def add_part2(path: Path, guesses: list[Entry]) -> bool:
    """Add each guessed answer for part 2 to its example. Return whether the file changed.

    An answer with an input of its own becomes a new example. If the player has replaced part 1's
    example with another, the page's example is not added back.
    """
    with locked(path):
        if not lacks_part2(path):
            return False
        document = read_document(path)
        tables, new = document.get("example", []), []
        if isinstance(tables, tomlkit.items.Array):  # `example = [...]` cannot hold comments
            return False
        has_part1 = any("part1" in table for table in tables)
        for guess in (guess for guess in guesses if "part2" in guess):
            if match := _matching_table(guess, [t for t in tables if "part2" not in t]):
                set_value(match, "part2", guess["part2"], is_guess=True)
            elif not (has_part1 and "part1" in guess):
                new.append({key: guess[key] for key in guess if key != "part1"})
        if not new and not any("part2" in table for table in tables):
            return False
        source = tomlkit.dumps(document)
        for guess in new:
            source = append(source, format_table(guess, is_guess=True))
        save(path, f"{PART2_GUESSED}\n{source}")
    return True


def _matching_table(guess: Entry, tables: list[Any]) -> Any:
    """Return the example with the guess's input, or else with its answer to part 1, or None.

    The second case finds an example whose input the player has corrected.
    """
    matches = [
        table
        for table in tables
        if normalize(table["input"]) == guess["input"]
        and ("part1" in guess or table.get("params", {}) == guess.get("params", {}))
    ]
    if "part1" in guess:
        matches += [table for table in tables if table.get("part1") == guess["part1"]]
    return matches[0] if matches else None
