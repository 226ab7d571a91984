"""`aoc bench`: repeated timings, side by side. Never submits."""

import os
import re
from collections.abc import Sequence
from contextlib import redirect_stdout
from statistics import median

import click

from aoc.cli import batch, options
from aoc.cli.request import Request
from aoc.cli.selection import many_solvers
from aoc.cli.views import summary
from aoc.cli.views.output import duration, note, one_line, progress, say, table
from aoc.cli.views.report import Report, to_json
from aoc.discovery import Catalog
from aoc.errors import AocError
from aoc.results import Result
from aoc.site.account import find_account
from aoc.timing import Timing, measure
from aoc.workspace import find_workspace

STAGES = ["parse", "part 1", "part 2"]


@click.command("bench", short_help="Time solvers repeatedly, side by side.")
@options.any_year
@options.any_days
@options.part
@options.input_file
@options.params
@options.solvers
@options.all_solvers
@click.option(
    "--repeat",
    type=click.IntRange(1),
    default=5,
    metavar="N",
    show_default=True,
    help="Timed runs of each part.",
)
@options.timeout
@options.as_json
@click.option("--markdown", is_flag=True, help="Print a Markdown table.")
def command(
    year: int | None,
    days: list[int],
    part: int | None,
    input_file: str | None,
    params: dict[str, str],
    names: Sequence[str],
    all_solvers: bool,
    repeat: int,
    timeout: float | None,
    as_json: bool,
    markdown: bool,
) -> int:
    """Give the minimum and median time of parse and each part, and the peak memory.

    A single day compares all its solvers. With no token, the largest example is timed.

    \b
    Examples:
      aoc bench 2023 10
      aoc bench 2023 --markdown
    """
    if as_json and markdown:
        raise click.UsageError("--json and --markdown are two formats; choose one")
    if len(days) != 1 and (input_file is not None or params):
        raise click.UsageError("--input and --param are for one day; name a single day")
    report = Report(as_json)
    every = all_solvers or (len(days) == 1 and not names)
    solvers = many_solvers(Catalog(find_workspace()), year, days, names, every, report)
    request = Request(part, options.read_input(input_file), params)
    account = find_account() if input_file is None else None
    rows = [batch.Row(solver, account) for solver in solvers]
    if account or request.file_text:
        batch.add_inputs(rows, request)
    else:
        _add_largest_examples(rows, request, report)
    # A first run in worker processes finds the days that hang, crash or are wrong.
    batch.solve(rows, request, None, timeout or options.DEFAULT_TIMEOUT, quiet=True)
    batch.compare_and_submit(rows, report, submitter=None)
    sound = [row for row in rows if row.results and not any(r.failure for r in row.results)]
    lines = []
    for row in progress(sound, len(sound), "  timing"):
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
            timings = list(measure(row.solver, row.cases[0], repeat))
        checked = {result.part: result for result in row.results}
        timings = [timing for timing in timings if timing.results[0].part in checked]
        for timing in timings:
            _check_repeats(checked[timing.results[0].part], timing, report)
        lines.append(_cells(row, timings))
    summary.finish([row for row in rows if row not in sound], report)
    if lines and not as_json:
        _print(lines, markdown)
    return int(report.failed)


def _add_largest_examples(rows: Sequence[batch.Row], request: Request, report: Report) -> None:
    note("There is no token, so these are the largest examples; `aoc login` sets one.")
    for row in rows:
        try:
            row.cases.append(request.largest_example(row.solver))
        except AocError as error:
            report.fail(str(error))


def _check_repeats(first: Result, timing: Timing, report: Report) -> None:
    summary.explain(first, report)
    if any(result.answer != first.answer for result in timing.results):
        report.fail(f"{first.solver.title} part {first.part} gives another answer when repeated")
    if report.write_json:
        parse, solve = _seconds(timing)
        report.write_json(
            to_json(first)
            | {
                "seconds": median(result.seconds for result in timing.results),
                "parse_min": min(parse),
                "parse_median": median(parse),
                "part_min": min(solve),
                "part_median": median(solve),
                "peak_bytes": timing.peak_bytes,
                "repeats": len(timing.results),
            }
        )


def _seconds(timing: Timing) -> tuple[list[float], list[float]]:
    """The repeats' times for parse, and for the part alone."""
    results = timing.results
    return [r.parse_seconds for r in results], [r.seconds - r.parse_seconds for r in results]


def _cells(row: batch.Row, timings: Sequence[Timing]) -> list[str]:
    stages: list[list[float]] = [[], [], []]
    for timing in timings:
        parse, stages[timing.results[0].part] = _seconds(timing)
        stages[0] += filter(None, parse)
    cells = [f"{row.solver.year} {row.solver.day:2}", one_line(row.solver.name)]
    for times in stages:
        cells += [duration(min(times)), duration(median(times))] if any(times) else ["-", "-"]
    return [*cells, f"{max(timing.peak_bytes for timing in timings) / 1e6:.1f} MB"]


def _print(lines: list[list[str]], markdown: bool) -> None:
    head = ["day", "solver", *(t for stage in STAGES for t in (f"{stage} min", "median")), "memory"]
    if not markdown:
        table(head, lines, right=range(2, len(head)))
        return
    escaped = [[re.sub(r"[\\|*<\[`]", r"\\\g<0>", cell) for cell in line] for line in lines]
    for line in [head, ["---", "---", *["--:"] * (len(head) - 2)], *escaped]:
        say(f"| {' | '.join(line)} |")
