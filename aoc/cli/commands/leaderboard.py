"""`aoc leaderboard`: show a private leaderboard, for the whole event or for one day."""

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views import leaderboard as view
from aoc.cli.views.output import complain, json_writer, note
from aoc.errors import AocError
from aoc.site.account import find_account, require_account, require_unlocked
from aoc.site.boards import Address, find_boards, load_board
from aoc.workspace import find_workspace


class CommandWithBareUrl(click.Command):
    """A command that reads any URL as --board. A usage error would print its secret view key."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = [
            f"--board={word}" if "/" in word and "--board" not in (before, word[:7]) else word
            for before, word in zip(["", *args], args)
        ]
        return super().parse_args(ctx, words)


def _address(ctx: click.Context, param: object, value: str | None) -> Address | None:
    try:
        return None if value is None else Address(value)
    except AocError as error:
        raise click.UsageError(f"--board: {error}", ctx) from None


@click.command("leaderboard", cls=CommandWithBareUrl, short_help="Show your private leaderboards.")
@options.any_year
@click.option(
    "--board",
    "address",
    metavar="ID_OR_URL",
    callback=_address,
    help="Show this board. [default: the setting `board`, or all of yours]",
)
@click.option("--day", type=int, metavar="N", help="Show this day's times and points.")
@options.account
@options.as_json
def command(
    year: int | None,
    address: Address | None,
    day: int | None,
    account_name: str | None,
    as_json: bool,
) -> int:
    """Show your private leaderboards. YEAR defaults to the one in the URL, or else the latest.

    A board is requested at most once in 15 minutes. A URL with a view_key needs no token.

    \b
    Examples:
      aoc leaderboard
      aoc leaderboard 2023 --board 123456 --day 10
    """
    year = year or (address and address.year) or events.years()[-1]
    if year < events.FIRST_YEAR:
        raise click.UsageError(f"there is no event in {year}; the first was in {events.FIRST_YEAR}")
    # For a newer event, only the board itself can say how many days there are.
    _check_day(
        year, day, events.last_day(year) if year <= events.LAST_KNOWN_YEAR else events.MAX_DAY
    )
    require_unlocked(year, day or 1)
    address = address or _board_from_settings()
    addresses = [address] if address else find_boards(require_account(account_name), year)
    account, write, status = find_account(account_name), json_writer() if as_json else None, 0
    for address in addresses:
        try:
            board, reply = load_board(address, year, account)
        except AocError as error:
            complain(str(error))
            status = 1
            continue
        _check_day(year, day, board.last_day)
        if write:
            for record in view.records(address.id, board, reply, day):
                write(record)
        else:
            if address is not addresses[0]:
                click.echo()
            view.show(address.id, board, reply, day, account.member_id if account else None)
        if reply.problem:
            note(f"this is the last copy: {reply.problem}")
    return status


def _check_day(year: int, day: int | None, last_day: int) -> None:
    if day is not None and not 1 <= day <= last_day:
        raise click.UsageError(f"{year} has no day {day}; give --day from 1 to {last_day}")


def _board_from_settings() -> Address | None:
    setting = str(find_workspace().board)
    try:
        address = Address(setting) if setting else None
    except AocError as error:
        raise AocError(f"board in [tool.aoc]: {error}") from None
    if address and address.key:
        note("pyproject.toml holds a view_key; whoever can read that file can read the board")
    return address
