"""The calendar, one line a year, and a year's own times."""

from collections.abc import Collection, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

import click

from aoc import events
from aoc.cli.views.output import count, one_line, paint, say, table
from aoc.cli.views.stars import COLOURS, elapsed, legend, ruler, star
from aoc.site.calendar import OVER_A_DAY, Day

SOLVERS_WIDTH = 17  # what is left of 80 columns


class Row(NamedTuple):
    """A day, with what the player has for it."""

    day: Day
    title: str
    solvers: Sequence[str]
    has_examples: bool


def show_years(years: Mapping[int, Sequence[Day]], solved: Mapping[int, Collection[int]]) -> None:
    """`solved` holds each year's days that have a solver."""
    width = max(map(events.last_day, years))
    say(f"     {ruler(width)}  stars  solvers", "dim")
    for year, days in years.items():
        stars, most = sum(day.stars for day in days), 2 * events.last_day(year)
        colour = COLOURS[2] if stars == most else "bold" if stars else "dim"
        cells = "".join(f" {star(day.stars)}" for day in days) + "  " * (width - len(days))
        total = paint(f"{stars:>2}/{most}", colour)
        spans = paint(_spans(solved[year]), "dim") if solved[year] else ""
        click.echo(f"{paint(str(year), colour)} {cells}  {total}  {spans}".rstrip())


def show_total(years: Mapping[int, Sequence[Day]]) -> None:
    stars = {year: sum(day.stars for day in days) for year, days in years.items()}
    whole = sum(stars[year] == 2 * events.last_day(year) for year in years)
    total = count(sum(stars.values()), "star")
    if whole:
        total += f", {count(whole, 'year')} complete"
    click.echo(f"\n{paint(total, COLOURS[2])}   {legend()}")


def show_days(rows: Sequence[Row]) -> None:
    """The days that have a star or a solver."""
    lines = [_cells(row) for row in rows if row.day.stars or row.solvers]
    if lines:
        click.echo()
        table(["day", "", "puzzle", "part 1", "part 2", "solvers"], lines, right=[0, 3, 4])


def record(row: Row) -> dict[str, object]:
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
    times = [">24h" if time >= OVER_A_DAY else elapsed(time) for time in row.day.times]
    solvers = ""
    if row.solvers:
        solvers = f"{len(row.solvers)}{'' if row.has_examples else ', no example'}"
    title = shorten(one_line(row.title), 36, placeholder="...")
    return [
        str(row.day.day),
        star(row.day.stars),
        title,
        *[*times, "", ""][:2],
        solvers and paint(solvers, "dim"),
    ]


def _spans(days: Collection[int]) -> str:
    """As in "1-5 8", or their number where that is too long."""
    firsts = sorted(day for day in days if day - 1 not in days)
    lasts = sorted(day for day in days if day + 1 not in days)
    text = " ".join(f"{a}" if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts))
    text = f"{'day' if len(days) == 1 else 'days'} {text}"
    return text if len(text) <= SOLVERS_WIDTH else count(len(days), "day")
