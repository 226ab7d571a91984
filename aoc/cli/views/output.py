"""Writing to the terminal. Whatever comes from a player or the site is made harmless here."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence

import click

from aoc.events import clock

# Control characters but tab and newline, bidirectional overrides, and lone surrogates.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def clean(text: str) -> str:
    return UNSAFE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return clean(re.sub(r"\s*[\r\n]\s*", " ", text.strip()))


def paint(text: str, colour: str | None) -> str:
    """Cleaned text in a colour, or "dim" or "bold". click drops the codes again in a pipe."""
    text = clean(text)
    if not colour or os.environ.get("NO_COLOR"):
        return text
    if colour in ("dim", "bold"):
        return click.style(text, dim=colour == "dim" or None, bold=colour == "bold" or None)
    return click.style(text, fg=colour)


def say(text: str, colour: str | None = None) -> None:
    click.echo(paint(text, colour))


def note(text: str) -> None:
    click.echo(paint(one_line(text), "yellow"), err=True)


def complain(text: str) -> None:
    click.echo(paint(f"aoc: {one_line(text)}", "red"), err=True)


def json_writer() -> Callable[[Mapping[str, object]], None]:
    """Take standard output for JSON; all else, even a solver's subprocess, goes to the error."""
    sys.stdout.flush()
    stream = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return lambda record: print(json.dumps(record), file=stream, flush=True)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(head: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> None:
    """Aligned columns of painted cells. Importing rich for this would double a short run's time."""
    rows = [[paint(title, "bold") for title in head], *rows]
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        cells = []
        for index, (cell, width) in enumerate(zip(row, widths)):
            gap = " " * (width - len(click.unstyle(cell)))
            cells.append(gap + cell if index in right else cell + gap)
        click.echo("  ".join(cells).rstrip())


def show_progress(label: str, done: int, total: int) -> None:
    """A bar on a terminal while there are several things to do. The last one clears it."""
    if total > 1 and sys.stderr.isatty():
        bar = f"{label}  [{'#' * (30 * done // total):-<30}]  {done}/{total}"
        click.echo(f"\r\x1b[K{bar if done < total else ''}", err=True, nl=False)


def count_down(deadline: float, label: str) -> None:
    """Sleep until the deadline, showing the time left on a terminal."""
    live = sys.stderr.isatty()
    try:
        while (left := deadline - time.time()) > 0:
            if live:
                click.echo(f"\r\x1b[K{label} {clock(left)}", err=True, nl=False)
            time.sleep(left % 1 or 1)
    finally:
        if live:
            click.echo("\r\x1b[K", err=True, nl=False)
