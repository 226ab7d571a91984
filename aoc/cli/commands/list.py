"""`aoc list`: list the solvers, and where each comes from."""

import click

from aoc.cli import options
from aoc.cli.views.output import clean, json_writer, note, table
from aoc.solvers.aocd_style import registered
from aoc.solvers.catalog import Catalog
from aoc.solvers.selection import nothing_found
from aoc.workspace import find_workspace


@click.command("list", short_help="List the solvers, and where each comes from.")
@options.any_year
@options.as_json
def command(year: int | None, as_json: bool) -> None:
    """List the solvers, and where each comes from. None of them is imported.

    \b
    Example:
      aoc list 2023
    """
    catalog = Catalog(find_workspace())
    records = [
        {
            "year": solver.year or None,
            "day": solver.day or None,
            "solver": solver.name,
            "origin": solver.origin,
            "location": str(solver.path or solver.details or solver.kind),
        }
        for solver in [*catalog.solvers(year), *registered()]
    ]
    if as_json:
        write = json_writer()
        for record in records:
            write(record)
    elif records:
        rows = [[clean(str(value or "any")) for value in record.values()] for record in records]
        table(["year", "day", "solver", "from", "location"], rows, right=[1])
    if not records:
        note(nothing_found(year))
