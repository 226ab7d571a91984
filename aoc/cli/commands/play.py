"""`aoc play`: a whole evening in one command."""

from contextlib import suppress
from pathlib import Path

import click

from aoc import events
from aoc.cli import options
from aoc.cli.choice import Selection, choose
from aoc.cli.commands.new import start_day
from aoc.cli.watch import WatchOptions, open_watch
from aoc.cli.watch.pages import show_puzzle
from aoc.engine.plan import Plan
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.site.account import Account, find_account


@click.command("play", short_help="Count down, start the day, show its text, and watch.")
@options.year_or_file
@options.any_day
@options.force
@options.timeout
@options.memory
@options.account
def command(
    year: int | Path | None,
    day: int | None,
    force: bool,
    timeout: float | None,
    memory: int | None,
    account_name: str | None,
) -> None:
    """Wait for a puzzle to unlock, write its files, show its text, and run it on every save.

    With no day, it plays today's puzzle, or the next one if it unlocks within two hours. On other
    days it goes on with the day that you edited last. Only the key s submits.

    \b
    Examples:
      aoc play
      aoc play 2023 10
    """
    tonight = events.tonight() if year is None else None
    choice = choose(*(tonight or (year, day)))
    start_day(choice.catalog.workspace, choice.year, choice.day, account_name)

    def accounts() -> list[Account]:
        return [account] if (account := find_account(account_name)) else []

    for account in accounts():
        with suppress(AocError):  # `start_day` has said why the page is missing
            show_puzzle(account.page(choice.year, choice.day))
    if isinstance(year, Path):
        selection = Selection(year, [], [])
    else:
        selection = Selection(choice.year, [choice.day], [choice.name] if choice.name else [])
    plan = Plan(force=force, limits=Limits(timeout, memory))
    with open_watch(WatchOptions(selection, plan, accounts, keeps_screen=True), False) as loop:
        loop.run()
