"""`aoc fetch`: print the player's input."""

import sys
from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.output import say
from aoc.site.account import require_account


@click.command("fetch", short_help="Print your input.")
@options.year_or_file
@options.any_day
@click.option("--refresh", is_flag=True, help="Fetch it again, even if it is cached.")
@options.account
def command(
    year: int | Path | None, day: int | None, refresh: bool, account_name: str | None
) -> None:
    """Print your input for a day. The default is the day that you edited last.

    \b
    Example:
      aoc fetch 2023 10 | head -3
    """
    _, year, day, _ = choose(year, day)
    text = require_account(account_name).input(year, day, refresh)
    if sys.stdout.isatty():
        say(text)
    else:
        click.echo(text.encode())
