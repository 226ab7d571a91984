"""How `aoc shrink` and `aoc why` show a small case, and their progress."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

import click

from aoc.cli.views import output
from aoc.cli.views.output import count, one_line, say
from aoc.engine.shrink.search import Shrunk
from aoc.model import BUNDLED, DEFAULT, Failure, Solver

SHOWN_LINES, SHOWN_WIDTH = 40, 600


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that rewrites one line on a terminal. The line is cleared at the end."""
    is_live, due, last = sys.stderr.isatty(), 0.0, ""

    def show(text: str) -> None:
        nonlocal due, last
        step = text.partition(":")[0]  # a counter may follow, which changes too often to show
        if is_live and (monotonic() >= due or step != last):
            due, last = monotonic() + 0.1, step
            click.echo(f"\r\x1b[K{text}; Ctrl-C stops", err=True, nl=False)

    try:
        yield show
    finally:
        if is_live:
            click.echo("\r\x1b[K", err=True, nl=False)


def show_why_it_cannot_run(failure: Failure) -> None:
    if failure.traceback:
        click.echo(output.clean(failure.traceback), err=True)
    else:
        output.complain(failure.message)


def show_input(text: str, indent: str = "    ") -> None:
    lines = text.split("\n")
    for line in lines[:SHOWN_LINES]:
        say(indent + line[:SHOWN_WIDTH] if line else "")
    if len(lines) > SHOWN_LINES or max(map(len, lines)) > SHOWN_WIDTH:
        say(f"{indent}(cut off here; --json has all {len(text):,} bytes)", "dim")


def describe_yours(solver: Solver) -> str:
    return "yours" if solver.name == DEFAULT else f"yours ({solver.name})"


def describe_judge(judge: Solver) -> str:
    is_default = judge.origin == BUNDLED and judge.name == DEFAULT
    return "the bundled solver" if is_default else judge.name


def describe_case(shrunk: Shrunk, whole: str) -> str:
    """Return words such as "these 2 lines (of 1000)"."""
    assert shrunk.case
    text, params, _ = shrunk.case
    if shrunk.is_example:
        settings = ", ".join(f"{name}={value}" for name, value in params.items())
        return f"this case from an example{', with ' if settings else ''}{settings}"
    lines, total = text.count("\n") + 1, whole.count("\n") + 1
    if lines == total:
        return f"these {len(text)} characters (of {len(whole)})"
    return f"{'this line' if lines == 1 else f'these {lines} lines'} (of {total})"


def describe_missing(missing: Sequence[str]) -> str:
    """Warn that a case lacks features of the real input."""
    return (
        f"In your input {' and '.join(missing)}, but not in this case. "
        "If your solver relies on that, this case may not show your bug."
    )


def describe_stop(shrunk: Shrunk) -> str:
    how = "--timeout allows more" if shrunk.stopped == "timeout" else "interrupted"
    return f"stopped after {count(shrunk.trials, 'trial')} ({how})"


def describe_failure(failure: Failure) -> str:
    """Return words such as "at day07.py, line 9: KeyError: 'J'"."""
    place = f"at {Path(failure.file).name}, line {failure.line}: " if failure.file else "with "
    return place + one_line(failure.message)[:SHOWN_WIDTH]
