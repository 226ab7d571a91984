"""`aoc status`: the calendar of stars, and the player's own times."""

from collections.abc import Sequence

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views import calendar as view
from aoc.cli.views.output import json_writer, note
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.model import Solver
from aoc.site.account import Account, Times, find_account
from aoc.site.calendar import Day, calendar, title
from aoc.site.tokens import HOW_TO_SET
from aoc.solvers.catalog import Catalog
from aoc.workspace import find_workspace


@click.command("status", short_help="Draw the calendar of your stars, with your times.")
@options.any_year
@options.as_json
def command(year: int | None, as_json: bool) -> None:
    """Draw the calendar of your stars, and say which days have a solver.

    With a year it asks the site, in one request, and shows your time for each star.
    Without, it uses the cache alone.

    \b
    Examples:
      aoc status
      aoc status 2023
    """
    account = find_account()
    solvers = Catalog(find_workspace()).solvers(year)
    fresh = _ask(account, year) if account and year else None
    shown = [year] if year else sorted({*events.years(), *(solver.year for solver in solvers)})
    years = {y: calendar(account, y, fresh) for y in shown}
    rows = (_row(day, account, solvers) for days in years.values() for day in days)
    if as_json:
        write = json_writer()
        for row in rows:
            write(view.record(row))
    else:
        view.show_years(years, {y: {s.day for s in solvers if s.year == y} for y in years})
        if year:
            view.show_days(list(rows))
        view.show_total(years)
    if not account:
        note(f"There is no token, so no stars are known; {HOW_TO_SET}.")


def _ask(account: Account, year: int) -> Times | None:
    try:
        return None if events.is_locked(year, 1) else account.fetch_times(year)
    except AocError as error:
        note(f"these stars are from the cache: {error}")
        return None


def _row(day: Day, account: Account | None, solvers: Sequence[Solver]) -> view.Row:
    own = [solver for solver in solvers if (solver.year, solver.day) == (day.year, day.day)]
    names = [solver.name for solver in own]
    return view.Row(day, title(account, day), names, any(map(_has_examples, own)))


def _has_examples(solver: Solver) -> bool:
    try:
        return bool(load_examples(solver.examples_path))
    except AocError as error:
        note(str(error))
        return False
