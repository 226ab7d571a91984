"""Let the player pick an example's input and answers from the puzzle page, in a terminal."""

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

MAX_VALUES = 8  # how many of a part's last emphasised values are offered as its answer


def page_articles(year: int, day: int, account_name: str | None) -> list[Tag]:
    """Return each part's text. Without the page, return none: the player can still paste."""
    try:
        return articles(require_account(account_name).page(year, day))
    except AocError as error:
        note(f"the puzzle page is not available: {error}")
        return []


def pick_input(parts: Sequence[Tag]) -> str:
    """List the code blocks on the page, and return the one that is picked, or pasted text."""
    texts: list[str] = []
    for part, article in enumerate(parts, 1):
        unseen = [text for text in dict.fromkeys(blocks(article)) if text not in texts]
        if unseen:
            say(f"Blocks of part {part}", "bold")
        for text in unseen:
            texts.append(text)
            lines = text.split("\n")
            _print_one_line(f"{len(texts):3}  {count(len(lines), 'line'):>9}  {' ↵ '.join(lines)}")
    if texts:
        choices = click.Choice([*map(str, range(1, len(texts) + 1)), "p"])
        choice = click.prompt("Input (its number, or p to paste)", type=choices, show_choices=False)
        if choice != "p":
            return texts[int(choice) - 1]
    say("Paste the input. End it with Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return read_stdin()


def pick_answer(part: int, parts: Sequence[Tag]) -> str:
    """Ask for a part's answer, offering the values on the page. Return "" if there is none."""
    values = emphasised(parts[part - 1])[-MAX_VALUES:] if parts else []
    offered = dict(zip(ascii_lowercase, values))
    if offered:
        say(f"Values of part {part}", "bold")
    width = max((len(value) for value, _ in values), default=0)
    for letter, (value, context) in offered.items():
        _print_one_line(f"{letter:>3}  {value:{width}}  {context}")
    ways = "its letter, or type it" if offered else "type it"
    question = f"Part {part}'s answer ({ways}; Enter for none)"
    typed: str = click.prompt(question, default="", show_default=False).strip()
    return offered[typed][0] if typed in offered else typed


def confirm_replacing(guesses: Sequence[tuple[Case, int]]) -> bool:
    """Show these guesses, each an example and a part, and ask whether to replace them."""
    for case, part in guesses:
        answer, start = case.expected[part] or "no answer", case.text.replace("\n", " ↵ ")
        _print_one_line(f"Guessed for part {part}: {answer}, from {start}")
    return click.confirm(f"Replace {'that' if len(guesses) == 1 else 'those'}?", default=True)


def _print_one_line(text: str) -> None:
    width = shutil.get_terminal_size().columns - 1
    text = text.expandtabs()
    say(text if len(text) <= width else text[: width - 1] + "…")
