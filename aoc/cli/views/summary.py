"""The table that ends a run of several days, solvers or accounts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import indent

from aoc.cli.batch import Row
from aoc.cli.views.output import count, duration, one_line, paint, say, table
from aoc.cli.views.report import COLOURS, Report, short_answer, verdict
from aoc.results import Result


def finish(rows: Sequence[Row], report: Report) -> None:
    """Record every result, and say what went wrong where."""
    for row in rows:
        for result in row.results:
            report.record(result)
            explain(result, report)


def explain(result: Result, report: Report) -> None:
    where = f"{result.solver.title} ({result.solver.name})"
    if result.failure:
        report.explain(result, "" if result.failure.kind == "fetch" else f"{where}: ")
    elif result.failed:
        case = f"{result.case.name or result.case.label}, part {result.part}"
        report.fail(f"{where}, {case}: {short_answer(result)} is {verdict(result)}")


def show_table(rows: Sequence[Row]) -> None:
    head = ["day", "solver", "examples", "part 1", "time", "part 2", "time", "verdict"]
    lines = [_cells(row) for row in rows]
    right = [4, 6]
    if any(row.account and row.account.name for row in rows):
        head.append("account")
        for row, line in zip(rows, lines):
            line.append(one_line(str(row.account and row.account.name)))
    if not any(row.parts for row in rows):
        head, lines, right = head[:3], [line[:3] for line in lines], []
    table(head, lines, right)
    results = [result for row in rows for result in row.parts.values()]
    days = count(len({row.solver.title for row in rows}), "day")
    if results:
        seconds = duration(sum(result.seconds for result in results))
        say(f"total: {days}, {_tally(results)}, {seconds} of solving", "bold")
    else:
        bare = sum(not row.examples for row in rows)
        tally = _tally(example for row in rows for example in row.examples) or "nothing checked"
        lack = f", {count(bare, 'solver')} with no example" if bare else ""
        say(f"total: {days}, {tally}{lack}", "bold")
    for result in results:
        if result.answer and result.answer.picture and result.status != "right":
            say(f"{result.solver.title} part {result.part}:\n{indent(result.answer.picture, '  ')}")


def _tally(results: Iterable[Result]) -> str:
    counts = Counter(result.status for result in results)
    return ", ".join(f"{counts[status]} {status}" for status in COLOURS if counts[status])


def _colour(results: Sequence[Result]) -> str | None:
    if any(result.failed for result in results):
        return "red"
    return "green" if results and all(r.status == "right" for r in results) else "yellow"


def _cells(row: Row) -> list[str]:
    solver = row.solver
    skipped = any(result.case.source == "file" for result in row.parts.values())
    lack = "skipped" if skipped else "no example"
    examples = paint(_tally(row.examples) or lack, _colour(row.examples))
    cells = [f"{solver.year} {solver.day:2}", one_line(solver.name), examples]
    for part in 1, 2:
        if result := row.parts.get(part):
            time = duration(result.seconds) if result.seconds else ""
            cells += [paint(short_answer(result), COLOURS[result.status]), paint(time, "dim")]
        else:
            cells += ["", ""]
    parts = list(row.parts.values())
    statuses = dict.fromkeys(result.status for result in parts)
    return [*cells, paint(", ".join(statuses), _colour(parts))]
