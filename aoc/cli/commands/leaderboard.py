"""`aoc leaderboard`: a private leaderboard, for the event or for one day."""

import click

from aoc import events
from aoc.cli import options
from aoc.cli.views import leaderboard as view
from aoc.cli.views.output import complain, json_writer, note
from aoc.errors import AocError
from aoc.site.account import find_account, require_account, require_unlocked
from aoc.site.boards import Address, find_boards, load_board
from aoc.workspace import find_workspace


class TakesBareUrl(click.Command):
    """A URL needs no --board before it. Else a usage error would repeat it, view key and all."""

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


@click.command("leaderboard", cls=TakesBareUrl, short_help="Show your private leaderboards.")
@options.any_year
@click.option(
    "--board",
    "address",
    metavar="ID_OR_URL",
    callback=_address,
    help="This board. [default: the setting `board`, else all of yours]",
)
@click.option("--day", type=int, metavar="N", help="That day's times and points.")
@options.as_json
def command(year: int | None, address: Address | None, day: int | None, as_json: bool) -> int:
    """Show a private leaderboard: of YEAR, else of the year in its URL, else of the latest event.

    A board is requested at most once in 15 minutes. A URL with a view_key needs no token.

    \b
    Examples:
      aoc leaderboard
      aoc leaderboard 2023 --board 123456 --day 10
    """
    year = year or (address and address.year) or events.years()[-1]
    if not events.exists(year, 1 if day is None else day):
        days = f"events begin in {events.FIRST_YEAR}, and its days are 1 to {events.last_day(year)}"
        raise click.UsageError(f"{year} has no such day; {days}")
    require_unlocked(year, day or 1)
    address = address or _setting()
    addresses = [address] if address else find_boards(require_account(), year)
    account, write, status = find_account(), json_writer() if as_json else None, 0
    for address in addresses:
        try:
            board, copy = load_board(address, year, account)
        except AocError as error:
            complain(str(error))
            status = 1
            continue
        if write:
            for record in view.records(address.id, board, copy, day):
                write(record)
        else:
            if address is not addresses[0]:
                click.echo()
            view.show(address.id, board, copy, day, account.member_id if account else None)
        if copy.problem:
            note(f"this is the last copy: {copy.problem}")
    return status


def _setting() -> Address | None:
    setting = str(find_workspace().board)
    try:
        address = Address(setting) if setting else None
    except AocError as error:
        raise AocError(f"board in [tool.aoc]: {error}") from None
    if address and address.key:
        note("pyproject.toml holds a view_key; whoever can read that file can read the board")
    return address
