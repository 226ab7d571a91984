"""Show lines of the player's solver: where it crashed, or where its time goes."""

from collections.abc import Mapping
from pathlib import Path

import click

from aoc.cli.views import cases, output
from aoc.cli.views.output import paint, say, say_wrapped
from aoc.engine.why.slow import Place, Slow
from aoc.engine.why.source import source_lines


def show_slowness(slow: Slow) -> list[str]:
    """Print where the time goes and what follows from it, and return the sentences."""
    sentences = []
    if slow.loop and slow.shares:
        start = describe_place((str(slow.loop.file), slow.loop.node.lineno))
        sentences.append(f"{slow.loop_share:.0%} of the time goes to the loop at {start}.")
    elif slow.place and slow.shares:
        sentences.append(f"The line that takes the most time is {describe_place(slow.place)}.")
    elif slow.place:
        sentences.append(f"It was at {describe_place(slow.place)}.")
    if slow.place:
        say_wrapped(sentences[0])
        say("")
        show_code(slow.shares or {slow.place: None})
        say("")
    for sentence in slow.trends:
        say_wrapped(sentence)
    return [*sentences, *slow.trends]


def show_code(shares: Mapping[Place, float | None]) -> None:
    """Print lines of the solver, each with its share of the time if it has one."""
    places = sorted(shares)
    codes = [_source_line(*place) for place in places]
    indent = min(len(code) - len(code.lstrip()) for code in codes)
    has_several_files = len({file for file, _ in places}) > 1
    has_shares = any(shares.values())
    for place, code in zip(places, codes):
        share = f"{shares[place]:.0%}" if shares[place] else ""
        where = f"{Path(place[0]).name}:{place[1]}" if has_several_files else str(place[1])
        margin = paint(f"{share:>6}", "bold") if has_shares else ""
        click.echo(f"{margin}{paint(f'{where:>6} |', 'dim')} {output.clean(code[indent:])}")


def _source_line(file: str, line: int) -> str:
    try:
        return source_lines(file)[line - 1].rstrip().expandtabs(4)[: cases.SHOWN_WIDTH]
    except (OSError, IndexError):  # the file has changed since the run
        return ""


def describe_place(place: Place) -> str:
    return f"{Path(place[0]).name}, line {place[1]}"
