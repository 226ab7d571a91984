"""The arguments and flags that commands share, with their checks and shell completions."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from aoc import events
from aoc.discovery import Catalog
from aoc.errors import AocError
from aoc.text import read_file, read_stdin
from aoc.workspace import find_workspace

DEFAULT_TIMEOUT = 60.0


class Year(click.ParamType[int]):
    name = "year"

    def convert(self, value: object, param: object, ctx: click.Context | None) -> int:
        if not re.fullmatch(r"[0-9]{4}", str(value)) or int(str(value)) < events.FIRST_YEAR:
            raise click.UsageError(
                f"there is no event in {value}; give a year from {events.FIRST_YEAR} on", ctx
            )
        return int(str(value))


def _day(ctx: click.Context, param: object, value: str | None) -> int | None:
    if value is None or ctx.params.get("year") is None:
        return None
    year = ctx.params["year"]
    if not re.fullmatch(r"[0-9]{1,2}", value) or not events.exists(year, int(value)):
        last = events.last_day(year)
        raise click.UsageError(f"{year} has no day {value}; its days are 1 to {last}", ctx)
    return int(value)


def _days(ctx: click.Context, param: object, values: Sequence[str]) -> list[int]:
    days: set[int] = set()
    for value in values:
        ends = value.split("-") if re.fullmatch(r"\d+-\d+", value) else [value]
        first, last = _day(ctx, param, ends[0]), _day(ctx, param, ends[-1])
        if first and last:
            if first > last:
                raise click.UsageError(f"{value} runs backwards; write {last}-{first}", ctx)
            days.update(range(first, last + 1))
    return sorted(days)


def _params(ctx: click.Context, param: object, values: Sequence[str]) -> dict[str, str]:
    for value in values:
        if not re.match(r"\w+=", value):
            raise click.UsageError(f"--param {value} is not NAME=VALUE, as in steps=6", ctx)
    return dict(value.split("=", 1) for value in values)


def _complete_year(ctx: click.Context, param: object, start: str) -> list[str]:
    return [year for year in map(str, events.years()) if year.startswith(start)]


def _complete_day(ctx: click.Context, param: object, start: str) -> list[str]:
    days = events.days(ctx.params.get("year") or events.FIRST_YEAR)
    return [day for day in map(str, days) if day.startswith(start)]


def _complete_solver(ctx: click.Context, param: object, start: str) -> list[str]:
    try:
        catalog = Catalog(find_workspace())
    except AocError:
        return []
    names = {solver.name for solver in catalog.solvers(ctx.params.get("year"))}
    return sorted(name for name in names | set(catalog.aocd_solvers) if name.startswith(start))


year = click.argument("year", type=Year(), shell_complete=_complete_year)
day = click.argument("day", callback=_day, shell_complete=_complete_day)
any_year = click.argument("year", type=Year(), required=False, shell_complete=_complete_year)
any_day = click.argument("day", required=False, callback=_day, shell_complete=_complete_day)
any_days = click.argument("days", nargs=-1, callback=_days, shell_complete=_complete_day)

part = click.option("--part", type=click.IntRange(1, 2), metavar="N", help="Only part 1 or 2.")
input_file = click.option(
    "--input",
    "input_file",
    type=click.Path(allow_dash=True, readable=False),
    metavar="FILE",
    help="Use this file (- for standard input) in place of your input.",
)
params = click.option(
    "--param",
    "params",
    multiple=True,
    callback=_params,
    metavar="NAME=VALUE",
    help="Set a parameter of the day. May be repeated.",
)
solver = click.option(
    "--solver", "name", metavar="NAME", shell_complete=_complete_solver, help="Use this solver."
)
solvers = click.option(
    "--solver",
    "names",
    multiple=True,
    metavar="NAME",
    shell_complete=_complete_solver,
    help="Use this solver. Repeat it to compare several.",
)
all_solvers = click.option("--all-solvers", is_flag=True, help="Compare every solver of a day.")
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help=f"Stop a day after this long. [default: {DEFAULT_TIMEOUT:g} for many days, else none]",
)
jobs = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Days at a time. [default: one a core]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def read_input(file: str | None) -> str | None:
    """The text that --input names."""
    if file is None:
        return None
    name = "standard input" if file == "-" else file
    text = read_stdin() if file == "-" else read_file(Path(file))
    if not text.strip():
        raise AocError(f"{name} is empty; give --input the puzzle's input")
    if "\0" in text:
        raise AocError(f"{name} is not text (it holds NUL bytes); save it as UTF-8")
    return text
