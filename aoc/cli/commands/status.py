"""`aoc status`: the calendar of stars, solvers and examples."""

from collections.abc import Mapping, Sequence

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views.output import note, paint, say
from aoc.discovery import Catalog, Solver
from aoc.errors import AocError
from aoc.examples import load_examples
from aoc.site.account import Account, find_account
from aoc.site.tokens import HOW_TO_SET
from aoc.workspace import find_workspace

STARS = [(".", "dim"), ("*", "white"), ("**", "yellow")]


@click.command("status", short_help="Draw the calendar of stars, solvers and examples.")
@options.any_year
def command(year: int | None) -> None:
    """Draw the calendar of stars, solvers and examples.

    With a year it asks the site for your stars, in one request. Without, it uses the cache alone.

    \b
    Example:
      aoc status 2023
    """
    catalog = Catalog(find_workspace())
    account = find_account()
    solvers = catalog.solvers(year)
    years = [year] if year else sorted({*events.years(), *(solver.year for solver in solvers)})
    say(_line("", [f"{day:>3}" for day in events.days(years[0])]), "dim")
    for y in years:
        stars = _stars(account, y, ask=bool(year)) if account else {}
        _draw(y, stars, [solver for solver in solvers if solver.year == y])
    say("\n* star   s solver   e examples   . no star known", "dim")
    if not account:
        note(f"There is no token, so no stars are known; {HOW_TO_SET}.")


def _stars(account: Account, year: int, ask: bool) -> Mapping[int, int]:
    if ask and not events.is_locked(year, 1):
        try:
            return account.fetch_stars(year)
        except AocError as error:
            note(f"these stars are from the cache: {error}")
    return account.stars(year, events.days(year))


def _draw(year: int, stars: Mapping[int, int], solvers: Sequence[Solver]) -> None:
    earned, written = [], []
    for day in events.days(year):
        mark, colour = ("", None) if events.is_locked(year, day) else STARS[stars.get(day, 0)]
        earned.append(paint(f"{mark:>3}", colour))
        own = [solver for solver in solvers if solver.day == day]
        written.append(f"{'s' * bool(own) + 'e' * any(map(_has_examples, own)):>3}")
    click.echo(_line(str(year), earned))
    if solvers or any(stars.values()):
        total = f"{sum(stars.values())}*" if any(stars.values()) else ""
        say(_line(total, written), "green")


def _line(label: str, cells: Sequence[str]) -> str:
    return f"{label:>4}{''.join(cells)}".rstrip()


def _has_examples(solver: Solver) -> bool:
    try:
        return bool(load_examples(solver.examples_path))
    except AocError as error:
        note(str(error))
        return False
