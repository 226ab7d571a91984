"""`aoc fetch`: the input, for piping."""

import sys

import click

from aoc.cli import options
from aoc.cli.views.output import say
from aoc.site.account import require_account


@click.command("fetch", short_help="Print your input.")
@options.one_day
@click.option("--refresh", is_flag=True, help="Fetch it again, even if it is cached.")
@options.account
def command(year: int, day: int, refresh: bool, account_name: str | None) -> None:
    """Print your input for a day; by default, the one that you edited last.

    \b
    Example:
      aoc fetch 2023 10 | head -3
    """
    text = require_account(account_name).input(year, day, refresh)
    if sys.stdout.isatty():
        say(text)
    else:
        click.echo(text.encode())
