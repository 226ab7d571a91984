"""`aoc read`: show the puzzle as formatted text."""

from pathlib import Path

import click

from aoc import events
from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.output import note
from aoc.site.account import require_account
from aoc.workspace import day_files


@click.command("read", short_help="Show the puzzle's text.")
@options.year_or_file
@options.any_day
@click.option("--refresh", is_flag=True, help="Fetch it again, after a star won in the browser.")
@options.account
def command(
    year: int | Path | None, day: int | None, refresh: bool, account_name: str | None
) -> None:
    """Show a puzzle's text, with part 2 once part 1 is accepted.

    \b
    Example:
      aoc read 2023 10
    """
    from aoc.cli.views.prose import print_articles
    from aoc.engine.part2 import add_part2_example
    from aoc.site.prose import articles

    catalog, year, day, _ = choose(year, day)
    examples = day_files(catalog.workspace.plugins, year, day).examples
    account = require_account(account_name)
    had_part2 = account.cache(year, day).page(least_stars=1)
    parts = articles(account.page(year, day, refresh))
    print_articles(parts)
    if len(parts) < len(events.parts(year, day)):
        note(f"If you solved part 1 in the browser, `aoc read {year} {day} --refresh` adds part 2.")
    elif not had_part2:
        add_part2_example(examples, account, year, day, note)
