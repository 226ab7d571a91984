"""Format a result, or the site's verdict, as a line for people to read."""

import re
from collections.abc import Sequence
from textwrap import indent

from aoc import events
from aoc.answers import MAX_LENGTH
from aoc.cli.views.output import duration, echo_wrapped, one_line, paint, say
from aoc.engine.submit import Submission
from aoc.model import BUNDLED, DEFAULT, WORKSPACE, Result, Solver, Source, Status

COLOURS: dict[Status, str | None] = {
    "right": "green",
    "wrong": "red",
    "unchecked": None,
    "unsolved": "yellow",
    "error": "red",
    "timeout": "red",
}
UNCHECKED: dict[Source, str] = {  # what the status "unchecked" means for each kind of input
    "example": "with no expected answer",
    "puzzle": "not submitted yet",
    "file": "not checked",
}


def heading(solver: Solver) -> str:
    """Return the day, and which solver is running: its file if it is the player's own."""
    if solver.origin == WORKSPACE and solver.path:
        here = solver.path.cwd()
        path = solver.path.relative_to(here) if solver.path.is_relative_to(here) else solver.path
        return f"{solver.title} ({path})"
    name = "" if solver.name == DEFAULT else f" {solver.name!r}"
    if solver.origin == BUNDLED:
        return f"{solver.title} (the bundled solver{name})"
    return f"{solver.title} (the solver{name} from {solver.origin})"


def short_answer(result: Result) -> str:
    """Return the answer in a form that fits on one line."""
    if result.answer is None:
        return "-"
    text = result.answer.text
    if "\n" in text:
        return "(picture)"
    return one_line(text if len(text) <= MAX_LENGTH else f"{text[:20]}...")


def status_words(result: Result) -> str:
    """Return a result's status as the screen shows it. JSON has the status itself."""
    if result.status == "unchecked":
        return "not certain" if result.doubt else UNCHECKED[result.source]
    return result.status


def verdict(result: Result) -> str:
    """Return the status and, for a wrong answer, how we know."""
    if result.status == "wrong" and result.expected is not None:
        expected = "another picture" if "\n" in result.expected else one_line(result.expected)
        is_example = result.source == "example"
        return f"wrong: {'expected' if is_example else 'the accepted answer is'} {expected}"
    if result.status == "wrong":
        return f"wrong: {result.objection}"
    return "not solved yet" if result.status == "unsolved" else status_words(result)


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
    """Print a result's line, and the picture that its letters were read from."""
    echo_wrapped(result_line(result))
    if result.answer and result.answer.picture and (result.source != "example" or result.failed):
        say(indent(result.answer.picture, "    "))


def lettered(values: Sequence[str]) -> dict[str, str]:
    """Give each value a letter to choose it by. Digits could be mistaken for the values."""
    return dict(zip("abcdefg", values))


def stuck_parts(results: dict[int, Result]) -> list[Result]:
    """Return the player's own results that `aoc why` can help with: wrong ones and timeouts."""
    return [
        result
        for result in results.values()
        if result.status in ("wrong", "timeout") and result.solver.origin != BUNDLED
    ]


def why_advice(solver: Solver, part: int, is_slow: bool = False) -> str:
    """Return a line that points a stuck player to `aoc why`."""
    flags = "" if solver.name == DEFAULT else f" --solver {solver.name}"
    command = f"aoc why {solver.year} {solver.day} --part {part}{flags}"
    return f"  `{command}` {'shows where the time goes' if is_slow else 'helps to find the bug'}"


def submission_line(sent: Submission) -> str:
    what = f"{sent.year} day {sent.day} part {sent.part}"
    if sent.account:
        what += f" for {sent.account}"
    return paint(f"{what}: {_describe(sent)}", "green" if sent.verdict == "right" else "red")


def _describe(sent: Submission) -> str:
    if sent.message is None:
        wrong = f"wrong: the accepted answer is {sent.accepted}"
        verdict = "right" if sent.verdict == "right" else wrong
        return f"already solved, so nothing was sent; {verdict}"
    first_sentence = re.split(r"(?<=[.!])\s", one_line(sent.message))[0]
    words = [f"sent {sent.answer}.", first_sentence]
    if "right answer for someone else" in sent.message and "someone else" not in first_sentence:
        words.append("It is the right answer for someone else: is this the right account's input?")
    if sent.wait:
        words.append(f"The site wants {events.clock(sent.wait)} before the next answer.")
    if sent.verdict == "right" and sent.day == events.last_day(sent.year):
        words.append(f"Claim the last star at https://adventofcode.com/{sent.year}/day/{sent.day}")
    return " ".join(words)
