"""`aoc hint`: show the next hint for the part that the player is stuck on."""

from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.hints import show_hints
from aoc.cli.views.output import json_writer
from aoc.engine.hint import next_level, open_part, require_hints
from aoc.site import seen_hints
from aoc.site.account import find_account


@click.command("hint", short_help="Show the next hint for the part that you are on.")
@options.year_or_file
@options.any_day
@click.option("--part", type=click.IntRange(1, 2), metavar="N", help="[default: the open one]")
@click.option("--level", type=click.IntRange(1), metavar="N", help="Show only this hint.")
@options.account
@options.as_json
def command(
    year: int | Path | None,
    day: int | None,
    part: int | None,
    level: int | None,
    account_name: str | None,
    as_json: bool,
) -> None:
    """Show one more hint each time. It needs no network.

    The first hint says what to notice, the second names the technique, and the third gives the
    steps. None of them has code or an answer.

    \b
    Examples:
      aoc hint
      aoc hint 2023 10 --part 2 --level 1
    """
    catalog, year, day, _ = choose(year, day)
    part = part or open_part(find_account(account_name), year, day)
    hints = require_hints(catalog.workspace, year, day, part)
    if level and level > len(hints):
        raise click.UsageError(f"there is no hint {level}; give a level from 1 to {len(hints)}")
    shown = [hints[level - 1]] if level else hints[: next_level(hints)]
    if as_json:
        json_writer()(shown[-1]._asdict())
    else:
        show_hints(shown, len(hints), how=f"`--level {level + 1}`" if level else "The same command")
    seen_hints.remember(year, day, part, shown[-1].level)
