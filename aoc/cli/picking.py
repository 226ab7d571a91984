"""Picking an example's input and answers from the puzzle's page, on a terminal."""

import shutil
from collections.abc import Sequence
from string import ascii_lowercase

import click
from bs4 import Tag

from aoc.cli.views.output import count, note, say
from aoc.errors import AocError
from aoc.model import Case
from aoc.site.account import require_account
from aoc.site.prose import articles, blocks, emphasised
from aoc.text import read_stdin

MOST_VALUES = 8  # the last ones of a part, where its answer is


def page_parts(year: int, day: int) -> list[Tag]:
    """None if the page cannot be had, as the player can still paste."""
    try:
        return articles(require_account().page(year, day))
    except AocError as error:
        note(f"the page is not at hand: {error}")
        return []


def pick_input(parts: Sequence[Tag]) -> str:
    texts: list[str] = []
    for part, article in enumerate(parts, 1):
        fresh = [text for text in dict.fromkeys(blocks(article)) if text not in texts]
        if fresh:
            say(f"Blocks of part {part}", "bold")
        for text in fresh:
            texts.append(text)
            lines = text.split("\n")
            _row(f"{len(texts):3}  {count(len(lines), 'line'):>9}  {' ↵ '.join(lines)}")
    if texts:
        choices = click.Choice([*map(str, range(1, len(texts) + 1)), "p"])
        choice = click.prompt("Input (its number, or p to paste)", type=choices, show_choices=False)
        if choice != "p":
            return texts[int(choice) - 1]
    say("Paste the input. End it with Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return read_stdin()


def pick_answer(part: int, parts: Sequence[Tag]) -> str:
    """Empty for none."""
    values = emphasised(parts[part - 1])[-MOST_VALUES:] if parts else []
    offered = dict(zip(ascii_lowercase, values))
    if offered:
        say(f"Values of part {part}", "bold")
    width = max((len(value) for value, _ in values), default=0)
    for letter, (value, context) in offered.items():
        _row(f"{letter:>3}  {value:{width}}  {context}")
    ways = "its letter, or type it" if offered else "type it"
    question = f"Part {part}'s answer ({ways}; Enter for none)"
    typed: str = click.prompt(question, default="", show_default=False).strip()
    return offered[typed][0] if typed in offered else typed


def wants_to_replace(guesses: Sequence[tuple[Case, int]]) -> bool:
    for case, part in guesses:
        answer, start = case.expected[part] or "no answer", case.text.replace("\n", " ↵ ")
        _row(f"Guessed for part {part}: {answer}, from {start}")
    return click.confirm(f"Replace {'that' if len(guesses) == 1 else 'those'}?", default=True)


def _row(text: str) -> None:
    width = shutil.get_terminal_size().columns - 1
    text = text.expandtabs()
    say(text if len(text) <= width else text[: width - 1] + "…")
