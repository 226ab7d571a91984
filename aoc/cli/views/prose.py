"""Format a puzzle's text for the terminal. Importing this module is slow."""

import re
from collections.abc import Iterable

import click
from bs4.element import PageElement, Tag
from rich.console import Console
from rich.text import Text

from aoc.cli.views.output import clean

MAX_WIDTH = 100
STYLES = {"h2": "bold green", "em": "bold", "code": "cyan", "a": "underline"}


def print_articles(articles: Iterable[Tag]) -> None:
    for article in articles:
        click.echo(render_article(article), nl=False)


def render_article(article: Tag) -> str:
    """Return one part's text, wrapped and coloured as suits standard output."""
    console = Console(highlight=False)
    console.width = min(console.width, MAX_WIDTH)
    with console.capture() as capture:
        for block in article.children:
            if block.text.strip():
                _print_block(console, block)
                console.print()
    return capture.get()


def _print_block(console: Console, block: PageElement, indent: str = "") -> None:
    """Print a paragraph, a list or a code block. Code keeps its spaces, and the rest is wrapped."""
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


def _inline(node: PageElement, keep_spaces: bool) -> Text:
    """Return the text of an HTML element, with its emphasis, code and links as styles."""
    name = getattr(node, "name", None)
    if name is None:
        return Text(clean(node.text if keep_spaces else re.sub(r"\s+", " ", node.text)))
    text = Text(style=STYLES.get(name, ""))
    for child in getattr(node, "children", []):
        if child.name in ("br", "li", "pre"):  # nested in a paragraph or a list item
            text.append("\n- " if child.name == "li" else "\n")
        text.append(_inline(child, keep_spaces or child.name == "pre"))
    return text
