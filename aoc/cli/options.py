"""The arguments and flags that commands share, with their checks and shell completions."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from aoc import events
from aoc.cli.views.output import json_stream
from aoc.engine.plan import DEFAULT_TIMEOUT
from aoc.errors import AocError
from aoc.solvers.aocd_style import registered
from aoc.solvers.catalog import Catalog
from aoc.text import read_file, read_stdin
from aoc.workspace import find_workspace


class Year(click.ParamType[int]):
    name = "year"

    def convert(self, value: object, param: object, ctx: click.Context | None) -> int:
        if not re.fullmatch(r"[0-9]{4}", str(value)) or int(str(value)) < events.FIRST_YEAR:
            raise click.UsageError(
                f"there is no event in {value}; give a year from {events.FIRST_YEAR} on", ctx
            )
        return int(str(value))


class YearOrFile(click.ParamType[int | Path]):
    """An argument that is either a year or the path of a day's file."""

    name = "year"

    def convert(self, value: object, param: object, ctx: click.Context | None) -> int | Path:
        path = Path(str(value))
        if not path.suffix[1:].isalpha() and not (path.is_file() and not str(value).isdecimal()):
            return Year().convert(value, param, ctx)
        if not path.is_file():
            raise click.UsageError(f"there is no file {value}; give a day's file, or YEAR DAY", ctx)
        return path.resolve()


def check_day(ctx: click.Context, param: object, value: str | None) -> int | None:
    """Return the DAY argument as a number, after checking that its year has such a day."""
    if value is None or ctx.params.get("year") is None:
        return None
    year = ctx.params["year"]
    if isinstance(year, Path):
        raise click.UsageError(f"{year.name} names its day; leave out {value}", ctx)
    if not re.fullmatch(r"[0-9]{1,2}", value) or not events.exists(year, int(value)):
        last = events.last_day(year)
        raise click.UsageError(f"{year} has no day {value}; its days are 1 to {last}", ctx)
    return int(value)


def _days(ctx: click.Context, param: object, values: Sequence[str]) -> list[int]:
    """Turn arguments such as `1-5 10` into a list of days."""
    days: set[int] = set()
    for value in values:
        ends = value.split("-") if re.fullmatch(r"\d+-\d+", value) else [value]
        first, last = check_day(ctx, param, ends[0]), check_day(ctx, param, ends[-1])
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
    days = events.days(_year_so_far(ctx) or events.FIRST_YEAR)
    return [day for day in map(str, days) if day.startswith(start)]


def _complete_solver(ctx: click.Context, param: object, start: str) -> list[str]:
    try:
        catalog = Catalog(find_workspace())
    except AocError:
        return []
    names = {solver.name for solver in [*catalog.solvers(_year_so_far(ctx)), *registered()]}
    return sorted(name for name in names if name.startswith(start))


def _year_so_far(ctx: click.Context) -> int | None:
    year = ctx.params.get("year")
    return year if isinstance(year, int) else None


any_year = click.argument("year", type=Year(), required=False, shell_complete=_complete_year)
year_or_file = click.argument(
    "year", type=YearOrFile(), required=False, shell_complete=_complete_year
)
any_day = click.argument("day", required=False, callback=check_day, shell_complete=_complete_day)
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
    help=f"The time limit for each input. [default: {DEFAULT_TIMEOUT:g} for many days, else none]",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="How many days run at a time. [default: one for each core]",
)
memory = click.option(
    "--memory",
    type=click.IntRange(1),
    metavar="MB",
    help="Stop a day that takes more memory. [default: half the machine's]",
)
force = click.option(
    "--force", is_flag=True, help="Send even if an example fails, or part 2 equals part 1."
)
no_wait = click.option("--no-wait", is_flag=True, help="If the site wants a wait, exit with 1.")
account = click.option(
    "--account",
    "account_name",
    metavar="NAME",
    help="Use this account from aocd's tokens.json.",
)


def _reserve_stdout(ctx: click.Context, param: click.Parameter, as_json: bool) -> bool:
    """Keep standard output for JSON from the start, before an extension's hook can print."""
    if as_json and not ctx.resilient_parsing:  # shell completion needs standard output itself
        json_stream()
    return as_json


as_json = click.option(
    "--json",
    "as_json",
    is_flag=True,
    callback=_reserve_stdout,
    help="Print one JSON object on each line.",
)


def read_input(file: str | None) -> str | None:
    """Return the text of the file that --input names, or None without that flag."""
    if file is None:
        return None
    name = "standard input" if file == "-" else file
    text = read_stdin() if file == "-" else read_file(Path(file))
    if not text.strip():
        raise AocError(f"{name} is empty; give --input the puzzle's input")
    if "\0" in text:
        raise AocError(f"{name} is not text (it holds NUL bytes); save it as UTF-8")
    return text
