"""`aoc test`: the examples alone."""

from collections.abc import Sequence

import click

from aoc.cli import batch, options
from aoc.cli.request import Request
from aoc.cli.selection import many_solvers, nothing_found
from aoc.cli.views import summary
from aoc.cli.views.output import note
from aoc.cli.views.report import Report
from aoc.discovery import Catalog
from aoc.workspace import find_workspace


@click.command("test", short_help="Check the examples. Needs no token or network.")
@options.any_year
@options.any_days
@options.part
@options.solvers
@options.timeout
@options.jobs
@options.as_json
def command(
    year: int | None,
    days: list[int],
    part: int | None,
    names: Sequence[str],
    timeout: float | None,
    jobs: int | None,
    as_json: bool,
) -> int:
    """Check every solver against its day's examples. Needs no token or network.

    \b
    Examples:
      aoc test
      aoc test 2023 10
    """
    report, request = Report(as_json), Request(part)
    catalog = Catalog(find_workspace())
    if not (year or names or catalog.solvers()):  # a new workspace: nothing is wrong yet
        note(nothing_found(year))
        return 0
    solvers = many_solvers(catalog, year, days, names, not names, report)
    rows = [batch.Row(solver) for solver in solvers]
    batch.add_examples(rows, request)
    batch.solve(rows, request, jobs, timeout)
    if not as_json:
        summary.show_table(rows)
    summary.finish(rows, report)
    for row in rows:
        if as_json and not row.examples:
            note(f"{row.solver.title} ({row.solver.name}) has no example")
    return int(report.failed)
