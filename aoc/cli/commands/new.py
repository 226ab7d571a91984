"""`aoc new`: start a day."""

import time

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views.output import count_down, note, say, say_wrapped
from aoc.errors import AocError
from aoc.events import clock
from aoc.site.account import Account, require_account
from aoc.solvers import scripts
from aoc.text import edit_file
from aoc.workspace import Workspace, day_files, find_workspace

CLOCK_SLACK = 2  # seconds past the unlock, in case this machine's clock is ahead


@click.command("new", short_help="Start a day: its plugin, its examples and your input.")
@options.any_year
@options.any_day
@click.option("--no-wait", is_flag=True, help="If the day is locked, write blank files at once.")
@options.account
def command(year: int | None, day: int | None, no_wait: bool, account_name: str | None) -> None:
    """Write a day's plugin and examples, and fetch your input. No file is overwritten.

    If the day is still locked, this counts down to the unlock. The default is today's puzzle, or
    the next one if it unlocks within two hours.

    \b
    Example:
      aoc new 2025 2
    """
    if not (year and day):
        tonight = None if year else events.tonight()
        if not tonight:
            reason = "the day is missing" if year else "there is no puzzle today"
            raise click.UsageError(f"{reason}; name one, as in `aoc new {year or 2015} 1`")
        year, day = tonight
    if start_day(find_workspace(), year, day, account_name, no_wait):
        say_wrapped(f"your input is cached; next: `aoc read {year} {day}`, and `aoc run --watch`")


def start_day(
    workspace: Workspace, year: int, day: int, account_name: str | None, no_wait: bool = False
) -> bool:
    """Write the files that a day lacks, and return whether its page and input could be fetched."""
    from aoc.engine.part2 import add_part2_example
    from aoc.scaffold.day import plugin_source
    from aoc.scaffold.examples import guess_examples, write_examples
    from aoc.scaffold.script import write_scripts
    from aoc.site.prose import title

    plugins = workspace.plugins
    # An account that is named must exist. With no token at all, blank files are written.
    named = require_account(account_name) if account_name is not None else None
    account, page, missing = _fetch(named, year, day, no_wait)
    guesses = guess_examples(page) if page else []
    params = dict.fromkeys(name for guess in guesses for name in guess.get("params", {}))

    plugin, examples = day_files(plugins, year, day)
    if plugin.exists() and plugin.stat().st_size:
        say(f"kept {plugin}")
    elif script := next(scripts.aoc_find_solvers(workspace, year, day), None):
        say(f"kept {script.path}")  # a blank plugin would take its place as the default
    elif new_scripts := write_scripts(workspace, year, day, title(page) or ""):
        for path in new_scripts:
            say(f"wrote {path}")
    else:
        edit_file(plugin, plugin_source(plugins, year, day, title(page) or "untitled", params))
        say(f"wrote {plugin}")
    if write_examples(examples, guesses):
        say_wrapped(
            f"wrote {examples}" + (" (a guess: check it against the puzzle)" if guesses else "")
        )
        if params:
            names = ", ".join(params)
            note(f"the examples set {names}; in the plugin, replace None with the puzzle's value")
        if page and not guesses:
            note("no example was found on the page; `aoc example` adds one")
    else:
        say(f"kept {examples}")
        if account and page:
            add_part2_example(examples, account, year, day, note)
    if missing:
        note(f"{missing}. Then `aoc new {year} {day}` fills in the rest.")
    return not missing


def _fetch(
    account: Account | None, year: int, day: int, no_wait: bool
) -> tuple[Account | None, str, str | None]:
    """Wait for the unlock, and fetch the puzzle page and the input.

    Return the account, the page, and a message that says what could not be fetched, if anything.
    """
    page = ""
    try:
        account = account or require_account()
        if events.is_locked(year, day) and not no_wait:
            unlock = events.unlock_time(year, day)
            say(f"{year} day {day} unlocks in {clock(unlock - time.time())}; waiting")
            count_down(unlock + CLOCK_SLACK, "unlocks in")
        page = account.page(year, day)
        account.input(year, day)
    except AocError as error:
        missing = "your input is" if page else "the examples and your input are"
        return account, page, f"{missing} missing: {error}"
    return account, page, None
