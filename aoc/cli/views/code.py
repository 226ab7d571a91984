"""Show lines of the player's solver: where it crashed, or where its time goes."""

from collections.abc import Iterable
from pathlib import Path

import click

from aoc.cli.views import cases, output
from aoc.cli.views.output import paint, say, say_wrapped
from aoc.engine.why.slow import Place, Slow
from aoc.engine.why.source import source_lines

LOOP_LINES = 6  # that are shown of each loop


def show_slowness(slow: Slow) -> list[str]:
    """Print where the time goes and what follows from it, and return the sentences."""
    sentences = []
    if slow.place:
        sentences.append(_describe_where(slow, describe_place(slow.place)))
        say_wrapped(sentences[0])
        say("")
        places = {slow.place, *([slow.function.place] if slow.function else [])}
        for loop, _ in slow.loops:
            file, first = loop.place
            lines = range(first, loop.node.end_lineno + 1)[:LOOP_LINES]
            places.update((file, line) for line in lines)
        show_code(places, slow.place)
        say("")
    for sentence in slow.trends:
        say_wrapped(sentence, "bold")
    return [*sentences, *slow.trends]


def _describe_where(slow: Slow, place: str) -> str:
    function = slow.function
    if slow.main_loop:
        words = f"{slow.main_loop[1]:.0%} of the time goes to the loop at {place}"
        if function and function.share >= 0.5:
            words += f", and {function.share:.0%} to its calls of `{function.name}`"
        return f"{words}."
    if function:
        return f"{function.share:.0%} of the time goes to `{function.name}`, at {place}."
    return f"It was at {place}."


def show_code(places: Iterable[Place], marked: Place) -> None:
    """Print these lines of the solver with their numbers, and an arrow at one of them."""
    codes = {place: code for place in sorted(places) if (code := _source_line(*place))}
    indent = min((len(code) - len(code.lstrip()) for code in codes.values()), default=0)
    has_several_files = len({file for file, _ in codes}) > 1
    for (file, line), code in codes.items():
        where = f"{Path(file).name}:{line:<3}" if has_several_files else f"{line:>3}"
        arrow = paint(">" if (file, line) == marked else " ", "red")
        click.echo(f"  {arrow} {paint(f'{where} |', 'dim')} {output.clean(code[indent:])}")


def _source_line(file: str, line: int) -> str:
    try:
        return source_lines(file)[line - 1].rstrip().expandtabs(4)[: cases.SHOWN_WIDTH]
    except (OSError, IndexError):  # the file has changed since the run
        return ""


def describe_place(place: Place) -> str:
    return f"{Path(place[0]).name}, line {place[1]}"
