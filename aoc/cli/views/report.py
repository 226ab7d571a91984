"""Results as lines for people, or as JSON."""

from textwrap import indent

import click

from aoc.cli.views.output import complain, duration, json_writer, one_line, paint, say
from aoc.results import Result, Status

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
    return "(picture)" if "\n" in result.answer.text else one_line(result.answer.text)


def verdict(result: Result) -> str:
    if result.status == "wrong" and result.expected is not None:
        expected = "another picture" if "\n" in result.expected else one_line(result.expected)
        is_example = result.case.source == "example"
        return f"wrong: {'expected' if is_example else 'the accepted answer is'} {expected}"
    if result.status == "wrong":
        return f"wrong: {result.objection}"
    return "not solved yet" if result.status == "unsolved" else result.status


def to_json(result: Result) -> dict[str, object]:
    solver, case = result.solver, result.case
    return {
        "year": solver.year,
        "day": solver.day,
        "part": result.part,
        "solver": solver.name,
        "source": case.source,
        "answer": result.answer.text if result.answer else None,
        "status": result.status,
        "seconds": result.seconds,
        "expected": result.expected,
        "example": case.name or case.label if case.source == "example" else None,
        "account": case.name if case.source == "puzzle" else None,
        "message": result.failure.message if result.failure else result.objection,
    }


class Report:
    """Prints results, each distinct error once, and keeps the exit status."""

    def __init__(self, as_json: bool) -> None:
        self.write_json = json_writer() if as_json else None
        self.failed = False
        self.told: set[str] = set()

    def fail(self, message: str) -> None:
        self.failed = True
        if message not in self.told:
            self.told.add(message)
            complain(message)

    def record(self, result: Result) -> None:
        """Take a result as final."""
        self.failed |= result.failed
        if self.write_json:
            self.write_json(to_json(result))

    def line(self, result: Result) -> None:
        if self.write_json or (result.failure and result.failure.kind == "plugin"):
            return
        case = result.case
        is_example = case.source == "example"
        time = duration(result.seconds) if result.seconds else ""
        cells = [
            paint(f"  {case.label:<10}  part {result.part}", "dim" if is_example else None),
            paint(f"{short_answer(result):<15}", None if is_example else "bold"),
            paint(f"{time:>9}", "dim"),
            paint(verdict(result), COLOURS[result.status]),
        ]
        if case.name and is_example:
            cells.append(paint(one_line(case.name), "dim"))
        click.echo("  ".join(cells))
        if result.answer and result.answer.picture and (not is_example or result.failed):
            say(indent(result.answer.picture, "    "))

    def explain(self, result: Result, where: str = "") -> None:
        """Say why a part has no answer."""
        failure = result.failure
        if failure is None:
            return
        self.failed = True
        if failure.traceback is None:
            self.fail(where + failure.message)
        elif failure.traceback not in self.told:
            self.told.add(failure.traceback)
            click.echo(paint(f"{where}\n{failure.traceback}".lstrip("\n"), None), err=True)
