"""`aoc example`: add an example to a day's file."""

import ast
import os
from contextlib import suppress
from typing import Any

import click

from aoc import events
from aoc.answers import to_answer
from aoc.cli import options
from aoc.cli.views.output import count, note, say
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.text import read_stdin
from aoc.workspace import day_files, find_workspace


@click.command("example", short_help="Add an example, pasted or picked from the page.")
@options.one_day
@click.option("--part1", metavar="ANSWER", help="Its answer for part 1.")
@click.option("--part2", metavar="ANSWER", help="Its answer for part 2.")
@options.params
@click.option("--name", metavar="NAME", help="What to call it.")
@click.option("--replace", is_flag=True, help="Take out the guesses for the parts that it answers.")
def command(
    year: int,
    day: int,
    part1: str | None,
    part2: str | None,
    params: dict[str, str],
    name: str | None,
    replace: bool,
) -> None:
    """Add an example to the day's file, from standard input exactly as it is.

    On a terminal with nothing piped, pick its input and answers from the puzzle's page, or paste
    them. If the file has that input already, it gets the answers.

    \b
    Examples:
      aoc example
      pbpaste | aoc example 2023 10 --part1 8 --replace
    """
    from aoc.cli import picking
    from aoc.scaffold.examples import add_example

    path = day_files(find_workspace().plugins, year, day).examples
    before = load_examples(path)
    if part2 is not None and 2 not in events.parts(year, day):
        raise click.UsageError(f"{year} day {day} has no part 2; leave out --part2")
    if not (name or "").isprintable():
        raise click.UsageError("--name holds control characters; give plain text")
    values = {key: _parameter(key, raw) for key, raw in params.items()}
    answers = {part: _answer(raw) for part, raw in ((1, part1), (2, part2)) if raw is not None}

    is_terminal = os.isatty(0)
    parts = picking.page_parts(year, day) if is_terminal else []
    text = picking.pick_input(parts) if is_terminal else read_stdin()
    if not text.strip() or "\0" in text:
        raise AocError("the example is empty or not text; pipe in its input, or run on a terminal")
    if is_terminal and not answers:
        for part in events.parts(year, day)[: len(parts) or None]:
            if picked := picking.pick_answer(part, parts):
                answers[part] = _answer(picked)

    rivals = [
        (case, part)
        for case in before
        for part in sorted(case.guessed & answers.keys())
        if (case.text, case.params) != (text, values)
    ]
    replace = replace or (is_terminal and bool(rivals) and picking.wants_to_replace(rivals))
    dropped = answers.keys() if replace else ()
    number = add_example(path, text, answers.get(1), answers.get(2), values, name, dropped)
    summary = [f"part {part} = {answer}" for part, answer in answers.items()] or ["no answer"]
    lines = count(text.count("\n") + 1, "line")
    say(f"example {number}: {lines}, {', '.join(summary)}; saved in {path}")
    if rivals and not replace and not is_terminal:
        note(f"{rivals[0][0].label} is still a guess; if it is wrong, run again with --replace")


def _answer(raw: str) -> str:
    answer = to_answer(raw)
    if answer is None or answer.flaw:
        raise AocError(f"{raw[:40]!r} cannot be an answer; give an integer or a line of text")
    return answer.text


def _parameter(name: str, raw: str) -> Any:
    """A number, a bool or a list of integers if it reads as one, else the text."""
    from aoc.scaffold.day import is_parameter

    if not is_parameter(name) or not raw.isprintable():
        raise click.UsageError(f"--param {name} cannot be a hook's parameter; write it as steps=6")
    with suppress(ValueError, SyntaxError, TypeError):
        value = ast.literal_eval({"true": "True", "false": "False"}.get(raw, raw))
        if isinstance(value, list | tuple) and all(type(item) is int for item in value):
            return list(value)
        if isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 2**63):
            return value
    return raw
