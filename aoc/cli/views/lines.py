"""A result, or the site's verdict, as a line for people."""

import re
from textwrap import indent

import click

from aoc import events
from aoc.answers import MAX_LENGTH
from aoc.cli.views.output import duration, one_line, paint, say
from aoc.engine.shrink.judges import bundled_judge
from aoc.engine.submitting import Submission
from aoc.model import BUNDLED, DEFAULT, Result, Solver, Status

COLOURS: dict[Status, str | None] = {
    "right": "green",
    "wrong": "red",
    "unchecked": None,
    "unsolved": "yellow",
    "error": "red",
    "timeout": "red",
}


def short_answer(result: Result) -> str:
    if result.answer is None:
        return "-"
    text = result.answer.text
    if "\n" in text:
        return "(picture)"
    return one_line(text if len(text) <= MAX_LENGTH else f"{text[:20]}...")


def verdict(result: Result) -> str:
    if result.status == "wrong" and result.expected is not None:
        expected = "another picture" if "\n" in result.expected else one_line(result.expected)
        is_example = result.source == "example"
        return f"wrong: {'expected' if is_example else 'the accepted answer is'} {expected}"
    if result.status == "wrong":
        return f"wrong: {result.objection}"
    return "not solved yet" if result.status == "unsolved" else result.status


def result_line(result: Result) -> str:
    is_example = result.source == "example"
    time = duration(result.seconds) if result.seconds else ""
    cells = [
        paint(f"  {result.label:<10}  part {result.part}", "dim" if is_example else None),
        paint(f"{short_answer(result):<15}", None if is_example else "bold"),
        paint(f"{time:>9}", "dim"),
        paint(verdict(result), COLOURS[result.status]),
    ]
    if result.name:
        cells.append(paint(one_line(result.name), "dim"))
    if result.is_guess and result.failed:
        cells.append(paint("(a guess)", "dim"))
    return "  ".join(cells)


def show_result(result: Result) -> None:
    click.echo(result_line(result))
    if result.answer and result.answer.picture and (result.source != "example" or result.failed):
        say(indent(result.answer.picture, "    "))


def shrink_advice(solver: Solver, wrong_parts: list[int]) -> str | None:
    """For a player's own solver, on a day that has a judge."""
    if not wrong_parts or solver.origin == BUNDLED or not bundled_judge(solver.year, solver.day):
        return None
    flags = "" if solver.name == DEFAULT else f" --solver {solver.name}"
    command = f"aoc shrink {solver.year} {solver.day} --part {wrong_parts[0]}{flags}"
    return f"  `{command}` finds a small case on which yours goes wrong"


def submission_line(sent: Submission) -> str:
    what = f"{sent.year} day {sent.day} part {sent.part}"
    if sent.account:
        what += f" for {sent.account}"
    line = f"  {what}: {_describe(sent)}"
    return paint(line, "green" if sent.verdict == "right" else "red")


def _describe(sent: Submission) -> str:
    if sent.message is None:
        verdict = (
            "right" if sent.verdict == "right" else f"wrong: the accepted answer is {sent.accepted}"
        )
        return f"already solved, so nothing was sent; {verdict}"
    words = [f"sent {sent.answer}.", re.split(r"(?<=[.!])\s", one_line(sent.message))[0]]
    if "right answer for someone else" in sent.message and "someone else" not in words[1]:
        words.append("It is the right answer for someone else: is this the right account's input?")
    if sent.wait:
        words.append(f"The site wants {events.clock(sent.wait)} before the next answer.")
    if sent.verdict == "right" and sent.day == events.last_day(sent.year):
        words.append(f"Claim the last star at https://adventofcode.com/{sent.year}/day/{sent.day}")
    return " ".join(words)
