"""Print the calendar of stars, with a line for each year, and the table of one year's times."""

import shutil
import sys
from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from textwrap import shorten
from typing import NamedTuple

import click

from aoc import events
from aoc.cli.views.output import count, one_line, paint, say, table
from aoc.cli.views.stars import COLOURS, elapsed, legend, ruler, star
from aoc.site.calendar import OVER_A_DAY, Day

SOLVERS_WIDTH = 17  # what a year's stars leave of 80 columns
OTHER_LINES = 7  # on the screen besides the table's rows: the calendar, headings, total and prompt


class Row(NamedTuple):
    """One day, with its title and the player's solvers."""

    day: Day
    title: str
    solvers: Sequence[str]
    has_examples: bool


def show_years(years: Mapping[int, Sequence[Day]], solved: Mapping[int, Collection[int]]) -> None:
    """Print a line for each year. `solved` has, by year, the days that have a solver."""
    width = max(map(events.last_day, years))
    say(f"     {ruler(width)}  stars  solvers", "dim")
    for year, days in years.items():
        stars, most = sum(day.stars for day in days), 2 * events.last_day(year)
        colour = COLOURS[2] if stars == most else "bold" if stars else "dim"
        cells = "".join(f" {star(day.stars)}" for day in days) + "  " * (width - len(days))
        total = paint(f"{stars:>2}/{most}", colour)
        ranges = paint(_day_ranges(solved[year]), "dim") if solved[year] else ""
        click.echo(f"{paint(str(year), colour)} {cells}  {total}  {ranges}".rstrip())


def show_total(years: Mapping[int, Sequence[Day]]) -> None:
    stars = {year: sum(day.stars for day in days) for year, days in years.items()}
    complete_years = sum(stars[year] == 2 * events.last_day(year) for year in years)
    total = count(sum(stars.values()), "star")
    if complete_years:
        total += f", {count(complete_years, 'year')} complete"
    click.echo(f"\n{paint(total, COLOURS[2])}   {legend()}")


def show_days(rows: Sequence[Row]) -> None:
    """Print a table of the days that have a star or a solver."""
    rows = [row for row in rows if row.day.stars or row.solvers]
    if not rows:
        return
    click.echo()
    size = shutil.get_terminal_size()
    if sys.stdout.isatty() and len(rows) + OTHER_LINES > size.lines and size.columns >= 80:
        _show_days_in_two_columns(rows, size.columns)
    else:
        head = ["day", "", "puzzle", "part 1", "part 2", "solvers"]
        table(head, [_cells(row) for row in rows], right=[0, 3, 4])


def _show_days_in_two_columns(rows: Sequence[Row], width: int) -> None:
    """Print the days in half as many lines, with shorter titles and without the solvers."""
    room = (width - 3) // 2 - len("25 *   23:59:59  23:59:59")
    days = []
    for row in rows:
        name = one_line(row.title)
        name = name if len(name) <= room else name[: room - 1].rstrip() + "…"
        days.append([f"{row.day.day:>2} {star(row.day.stars)} {name}", *_times(row.day)])
    half = (len(days) + 1) // 2
    pairs = zip_longest(days[:half], days[half:], fillvalue=["", "", ""])
    table(["day", "part 1", "part 2"] * 2, [a + b for a, b in pairs], right=[1, 2, 4, 5])


def record(row: Row) -> dict[str, object]:
    """Return the day as `--json` prints it."""
    part1, part2, *_ = *row.day.times, None, None
    return {
        "year": row.day.year,
        "day": row.day.day,
        "title": row.title or None,
        "stars": row.day.stars,
        "part1": part1,
        "part2": part2,
        "solvers": row.solvers,
        "examples": row.has_examples,
    }


def _cells(row: Row) -> list[str]:
    solvers = ""
    if row.solvers:
        solvers = f"{len(row.solvers)}{'' if row.has_examples else ', no example'}"
    title = shorten(one_line(row.title), 36, placeholder="...")
    return [
        str(row.day.day),
        star(row.day.stars),
        title,
        *_times(row.day),
        solvers and paint(solvers, "dim"),
    ]


def _times(day: Day) -> list[str]:
    """Return the time of each part as text, which is empty if the time is not known."""
    times = [">24h" if time >= OVER_A_DAY else elapsed(time) for time in day.times]
    return [*times, "", ""][:2]


def _day_ranges(days: Collection[int]) -> str:
    """Return the days as in "days 1-5 8". If that is too long, return how many there are."""
    firsts = sorted(day for day in days if day - 1 not in days)
    lasts = sorted(day for day in days if day + 1 not in days)
    text = " ".join(f"{a}" if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts))
    text = f"{'day' if len(days) == 1 else 'days'} {text}"
    return text if len(text) <= SOLVERS_WIDTH else count(len(days), "day")
