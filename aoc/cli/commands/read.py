"""`aoc read`: the puzzle, as formatted text."""

import re
from typing import TYPE_CHECKING

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views.output import clean, note
from aoc.discovery import day_path
from aoc.site.account import require_account
from aoc.workspace import find_workspace

if TYPE_CHECKING:
    from bs4.element import PageElement
    from rich.console import Console
    from rich.text import Text

MAX_WIDTH = 100
STYLES = {"h2": "bold green", "em": "bold", "code": "cyan", "a": "underline"}


@click.command("read", short_help="Show the puzzle's text.")
@options.year
@options.day
@click.option("--refresh", is_flag=True, help="Fetch it again, as after a star won in the browser.")
def command(year: int, day: int, refresh: bool) -> None:
    """Show a puzzle's text, with part 2 once part 1 is accepted.

    \b
    Example:
      aoc read 2023 10
    """
    from rich.console import Console

    from aoc.cli.guessing import offer_part2
    from aoc.site.prose import articles

    examples = day_path(find_workspace().plugins, year, day).with_suffix(".toml")
    account = require_account()
    had_part2 = account.cache(year, day).page(least_stars=1)
    parts = articles(account.page(year, day, refresh))
    console = Console(highlight=False)
    console.width = min(console.width, MAX_WIDTH)
    for article in parts:
        for block in article.children:
            if block.text.strip():
                _print_block(console, block)
                console.print()
    if len(parts) < len(events.parts(year, day)):
        note(f"If you solved part 1 in the browser, `aoc read {year} {day} --refresh` adds part 2.")
    elif not had_part2:
        offer_part2(examples, year, day, account)


def _print_block(console: "Console", block: "PageElement", indent: str = "") -> None:
    """Examples keep every space and line; prose is wrapped."""
    name = getattr(block, "name", None)
    if name in ("ul", "ol"):
        for item in getattr(block, "children", []):
            if item.text.strip():
                _print_block(console, item, indent + "  ")
        return
    text = _inline(block, keep_spaces=name == "pre")
    if name == "pre":
        for line in text.split("\n"):
            console.print(" " * 4, line, sep="", soft_wrap=True)
        return
    for number, line in enumerate(text.wrap(console, console.width - len(indent) - 2)):
        line.rstrip()
        bullet = "" if name != "li" else "  " if number else "- "
        console.print(indent + bullet, line, sep="", soft_wrap=True)


def _inline(node: "PageElement", keep_spaces: bool) -> "Text":
    from rich.text import Text

    name = getattr(node, "name", None)
    if name is None:
        return Text(clean(node.text if keep_spaces else re.sub(r"\s+", " ", node.text)))
    text = Text(style=STYLES.get(name, ""))
    for child in getattr(node, "children", []):
        if child.name in ("br", "li", "pre"):  # nested in a paragraph or a list item
            text.append("\n- " if child.name == "li" else "\n")
        text.append(_inline(child, keep_spaces or child.name == "pre"))
    return text
