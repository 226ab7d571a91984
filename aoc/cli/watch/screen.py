"""A watch's terminal: a clean screen for each run, a footer while it lasts, and a summary."""

from collections.abc import Sequence
from shutil import get_terminal_size
from textwrap import wrap
from time import strftime

import click

from aoc.cli.views.output import one_line, paint, say
from aoc.cli.watch.footer import Footer

PLAIN = "\x1b[0m\x1b[?25h"  # a solver may have left a colour on, or the cursor hidden
CLEAR = "\x1b[H\x1b[2J"  # what has scrolled away stays in the terminal's history
MOST_REMARKS = 6


class Screen:
    def __init__(self) -> None:
        self.footer = Footer()
        self.remarks: list[str] = []  # kept for the summary, where no print can bury them

    def remark(self, text: str, colour: str) -> None:
        self.remarks.append(paint(one_line(text), colour))

    def clear(self) -> None:
        self.footer.hide()
        click.echo(PLAIN + CLEAR, nl=False)

    def show_summary(self, title: str, lines: Sequence[str], offers: Sequence[str]) -> None:
        """Each offer begins with its key."""
        self.footer.hide()
        click.echo(PLAIN)
        say(f"--- {title} at {strftime('%H:%M:%S')} ".ljust(_width(), "-"), "dim")
        for line in lines:
            click.echo(line)
        self._show_remarks()
        click.echo("   ".join(paint(offer[0], "bold") + offer[1:] for offer in offers))

    def leave(self) -> None:
        self.footer.hide()
        click.echo(PLAIN, nl=False)
        self._show_remarks()

    def _show_remarks(self) -> None:
        remarks = list(dict.fromkeys(self.remarks))
        self.remarks.clear()
        for remark in remarks[:MOST_REMARKS]:
            click.echo("\n".join(_wrapped(remark)))
        if left := len(remarks[MOST_REMARKS:]):
            say(f"and {left} more, which a run without --watch shows", "dim")


def _wrapped(text: str) -> list[str]:
    """A path or an address stays in one piece, so that it can be clicked."""
    return wrap(text, _width(), break_long_words=False, break_on_hyphens=False)


def _width() -> int:
    return get_terminal_size().columns - 1
