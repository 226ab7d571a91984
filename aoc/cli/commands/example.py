"""`aoc example`: add an example to a day's file."""

import ast
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from aoc import events
from aoc.answers import to_answer
from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.output import count, note, say_wrapped
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Case
from aoc.text import read_stdin
from aoc.workspace import day_files


@click.command("example", short_help="Add an example, pasted or picked from the page.")
@options.year_or_file
@options.any_day
@click.option("--part1", metavar="ANSWER", help="The example's answer for part 1.")
@click.option("--part2", metavar="ANSWER", help="The example's answer for part 2.")
@options.params
@click.option("--name", metavar="NAME", help="A name for the example.")
@click.option("--replace", is_flag=True, help="Remove the guesses for the parts that you answer.")
@options.account
def command(
    year: int | Path | None,
    day: int | None,
    part1: str | None,
    part2: str | None,
    params: dict[str, str],
    name: str | None,
    replace: bool,
    account_name: str | None,
) -> None:
    """Add an example to the day's file.

    Pipe in its input, or run this in a terminal to pick the input and answers from the puzzle page.
    If the file already has that input, its answers are updated.

    \b
    Examples:
      aoc example
      pbpaste | aoc example 2023 10 --part1 8 --replace
    """
    from aoc.cli import picking
    from aoc.scaffold.examples import add_example

    catalog, year, day, _ = choose(year, day)
    path = day_files(catalog.workspace.plugins, year, day).examples
    cases = load_examples(path)
    if part2 is not None and 2 not in events.parts(year, day):
        raise click.UsageError(f"{year} day {day} has no part 2; leave out --part2")
    if not (name or "").isprintable():
        raise click.UsageError("--name holds control characters; give plain text")
    values = {key: _parse_parameter(key, raw) for key, raw in params.items()}
    answers = {n: _parse_answer(raw) for n, raw in ((1, part1), (2, part2)) if raw is not None}

    is_terminal = os.isatty(0)
    articles = picking.page_articles(year, day, account_name) if is_terminal else []
    text = picking.pick_input(articles) if is_terminal else read_stdin()
    if not text.strip() or "\0" in text:
        raise AocError("the example is empty or not text; pipe in its input, or run on a terminal")
    if is_terminal and not answers:
        for part in events.parts(year, day)[: len(articles) or None]:
            if picked := picking.pick_answer(part, articles):
                answers[part] = _parse_answer(picked)

    old_params = values
    if amended := _example_to_amend(cases, text, values, answers, replace):
        old_params, values = dict(amended.params), {**amended.params, **values}
    other_guesses = [
        (case, part)
        for case in cases
        for part in sorted(case.guessed & answers.keys())
        if (case.text, case.params) != (text, old_params)
    ]
    if other_guesses and is_terminal and not replace:
        replace = picking.confirm_replacing(other_guesses)
    replaced = answers.keys() if replace else ()
    number = add_example(
        path, text, answers.get(1), answers.get(2), values, name, replaced, old_params
    )

    facts = [count(text.count("\n") + 1, "line")]
    facts += [f"part {part} = {answer}" for part, answer in answers.items()]
    facts += [] if answers or amended else ["no answer"]
    facts += [f"{key} = {value}" for key, value in values.items()]
    say_wrapped(f"example {number}: {', '.join(facts)}; saved in {path}")
    if other_guesses and not replace and not is_terminal:
        label = other_guesses[0][0].label
        note(f"{label} is still a guess; if it is wrong, run again with --replace")


def _example_to_amend(
    cases: Sequence[Case],
    text: str,
    params: Mapping[str, Any],
    answers: Mapping[int, str],
    replace: bool,
) -> Case | None:
    """Return the example that has this input but lacks these parameters, if it should get them.

    A guess gets them, unless the new answers are for the other part. The player's own example gets
    them only if the player agrees.
    """
    candidates = [
        case
        for case in cases
        if case.text == text
        and all(case.params.get(k, value) == value for k, value in params.items())
    ]
    if not (params and candidates) or any(case.params == params for case in candidates):
        return None
    for case in candidates:
        is_guess = case.guessed == case.expected.keys()
        if is_guess and (not answers or case.guessed & answers.keys()):
            return case
    case, names = candidates[0], ", ".join(params)
    has_new_answer = not answers.items() <= case.expected.items()
    if not has_new_answer and (replace or params.items() <= case.params.items()):
        return case
    if os.isatty(0):
        question = f"{case.label.capitalize()} already has this input. Add {names} to it?"
        return case if click.confirm(question, default=not has_new_answer) else None
    if has_new_answer:
        return None
    raise AocError(
        f"{case.label} already has this input, without {names}; "
        "use --replace to change that example, or give another answer to add a new one"
    )


def _parse_answer(raw: str) -> str:
    answer = to_answer(raw)
    if answer is None or answer.flaw:
        raise AocError(f"{raw[:40]!r} cannot be an answer; give an integer or a line of text")
    return answer.text


def _parse_parameter(name: str, raw: str) -> Any:
    """Return the value as a number, a bool or a list of integers if it is one, or else as text."""
    from aoc.scaffold.day import is_parameter_name

    if not is_parameter_name(name) or not raw.isprintable():
        raise click.UsageError(f"--param {name} cannot be a hook's parameter; write it as steps=6")
    with suppress(ValueError, SyntaxError, TypeError):
        value = ast.literal_eval({"true": "True", "false": "False"}.get(raw, raw))
        if isinstance(value, list | tuple) and all(type(item) is int for item in value):
            return list(value)
        if isinstance(value, str) or (isinstance(value, int | float) and abs(value) < 2**63):
            return value
    return raw
