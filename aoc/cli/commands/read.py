"""`aoc read`: the puzzle, as formatted text."""

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views.output import note
from aoc.site.account import require_account
from aoc.workspace import day_files, find_workspace


@click.command("read", short_help="Show the puzzle's text.")
@options.one_day
@click.option("--refresh", is_flag=True, help="Fetch it again, as after a star won in the browser.")
def command(year: int, day: int, refresh: bool) -> None:
    """Show a puzzle's text, with part 2 once part 1 is accepted.

    \b
    Example:
      aoc read 2023 10
    """
    from aoc.cli.views.prose import print_articles
    from aoc.engine.part2 import add_part2_example
    from aoc.site.prose import articles

    examples = day_files(find_workspace().plugins, year, day).examples
    account = require_account()
    had_part2 = account.cache(year, day).page(least_stars=1)
    parts = articles(account.page(year, day, refresh))
    print_articles(parts)
    if len(parts) < len(events.parts(year, day)):
        note(f"If you solved part 1 in the browser, `aoc read {year} {day} --refresh` adds part 2.")
    elif not had_part2:
        add_part2_example(examples, account, year, day, note)
