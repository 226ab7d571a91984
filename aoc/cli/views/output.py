"""Write to the terminal. Control characters in text from a player or the site are removed here."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TextIO

import click

from aoc.events import clock

# Control characters but tab and newline, bidirectional overrides, and lone surrogates.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def clean(text: str) -> str:
    """Replace each character that a terminal could take for a command."""
    return UNSAFE.sub("\ufffd", text)


def one_line(text: str) -> str:
    """Clean the text, and join its lines with spaces."""
    return clean(re.sub(r"\s*[\r\n]\s*", " ", text.strip()))


def paint(text: str, colour: str | None) -> str:
    """Clean the text and give it a colour, or "dim" or "bold". click drops colours in a pipe."""
    text = clean(text)
    if not colour or os.environ.get("NO_COLOR"):
        return text
    if colour in ("dim", "bold"):
        return click.style(text, dim=colour == "dim" or None, bold=colour == "bold" or None)
    return click.style(text, fg=colour)


def say(text: str, colour: str | None = None) -> None:
    """Print text with its lines and spaces as they are, as an input or a picture needs."""
    click.echo(paint(text, colour))


def say_wrapped(text: str, colour: str | None = None) -> None:
    """Print a sentence, wrapped between words on a terminal."""
    echo_wrapped(paint(text, colour))


def note(text: str) -> None:
    """Print a remark on standard error."""
    echo_wrapped(paint(one_line(text), "yellow"), err=True)


def complain(text: str) -> None:
    """Print an error on standard error."""
    echo_wrapped(paint(f"aoc: {one_line(text)}", "red"), err=True)


def echo_wrapped(painted: str, err: bool = False) -> None:
    """Print a line that is already painted. A terminal gets it wrapped, and a pipe does not."""
    stream = sys.stderr if err else sys.stdout
    if stream and stream.isatty():
        painted = "\n".join(wrap(painted, terminal_width()))
    click.echo(painted, err=err)


def wrap(painted: str, width: int) -> list[str]:
    """Break a line between words. Unlike textwrap, this does not count the colour codes.

    A path or an address stays in one piece, so that it can be clicked.
    """
    lines = [""]
    for spaces, word in re.findall(r"( *)([^ ]+)", painted):
        line, longer = click.unstyle(lines[-1]), click.unstyle(lines[-1] + spaces + word)
        if len(longer) > width and line.strip() and click.unstyle(word):
            lines.append(word)
        else:
            lines[-1] += spaces + word
    return lines


def terminal_width() -> int:
    import shutil  # it is slow to import, and a run into a pipe does not need it

    return shutil.get_terminal_size().columns


@cache
def json_stream() -> TextIO:
    """Reserve standard output for JSON on the first call, and return it.

    Everything else goes to standard error from now on, even the output of a solver's subprocess.
    """
    sys.stdout.flush()
    stream = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return stream


def json_writer() -> Callable[[Mapping[str, object]], None]:
    """Return a function that writes one record to the output that is reserved for JSON."""
    stream = json_stream()
    return lambda record: print(json.dumps(record), file=stream, flush=True)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def count(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 day" or "2 days"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(head: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> None:
    """Print painted cells in columns. `right` has the indexes of the right-aligned columns.

    We do not use rich here, as importing it would double the time of a short run.
    """
    rows = [[paint(title, "bold") for title in head], *rows]
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*rows)]
    for row in rows:
        cells = []
        for index, (cell, width) in enumerate(zip(row, widths)):
            gap = " " * (width - len(click.unstyle(cell)))
            cells.append(gap + cell if index in right else cell + gap)
        click.echo("  ".join(cells).rstrip())


def show_progress(label: str, done: int, total: int) -> None:
    """Draw a progress bar on a terminal, and erase it when `done` reaches `total`."""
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
