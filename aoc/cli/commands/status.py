"""`aoc status`: show the player's stars, and how long each one took."""

import time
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
from aoc.site.calendar import Day, calendar, load_times, title
from aoc.site.tokens import HOW_TO_SET
from aoc.solvers.catalog import Catalog
from aoc.workspace import find_workspace


@click.command("status", short_help="Draw the calendar of your stars, with your times.")
@options.any_year
@options.account
@options.as_json
def command(year: int | None, account_name: str | None, as_json: bool) -> None:
    """Draw the calendar of your stars, and say which days have a solver.

    With a YEAR, also show your time for each star. That asks the site, at most once a minute.
    Without one, only the cache is used.

    \b
    Examples:
      aoc status
      aoc status 2023
    """
    account = find_account(account_name)
    solvers = Catalog(find_workspace()).solvers(year)
    times = _times_from_site(account, year) if account and year else None
    shown = [year] if year else sorted({*events.years(), *(solver.year for solver in solvers)})
    years = {y: calendar(account, y, times) for y in shown}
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


def _times_from_site(account: Account, year: int) -> Times | None:
    """Return the time of each star. If they were not fetched just now, print a note on why."""
    if events.is_locked(year, 1):
        return None
    start = time.time()
    try:
        times, reply = load_times(account, year)
    except AocError as error:
        note(f"these stars are from the cache: {error}")
        return None
    if reply.problem or reply.fetched < start:
        reason = reply.problem or f"the site may be asked again in {events.clock(reply.wait)}"
        note(f"these stars are from the cache: {reason}")
    return times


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
