"""Print a private leaderboard. Names come last, so that a wide name cannot shift a column."""

import math
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate

import click

from aoc import events
from aoc.cli.views.output import clean, count, paint, say
from aoc.cli.views.stars import elapsed, legend, ruler, star
from aoc.site.scores import VOID_DAYS, Board, Member, Place
from aoc.site.spacing import SavedReply

ROWS_PER_HEADING = 20


def show(number: int, board: Board, reply: SavedReply, day: int | None, me: int | None) -> None:
    """Print the board for one day, or for the whole event. `me` is the player's member id."""
    places = board.standings(day)
    owner = next((member for member in board.members if member.id == board.owner), None)
    heading = f"{board.year}{f' day {day}' if day else ''}, leaderboard {number}"
    say(_truncate(f"{heading} of {_name(owner)}" if owner else heading), "bold")
    if day:
        _show_day(board.year, day, places, me)
    else:
        _show_event(board, places, me)
    click.echo(paint(_footer(places, reply, me), "dim"))


def records(
    number: int, board: Board, reply: SavedReply, day: int | None
) -> Iterator[dict[str, object]]:
    """Yield each member as `--json` prints them."""
    for rank, member, points in board.standings(day):
        record: dict[str, object] = {"rank": rank, "id": member.id, "name": member.name}
        record |= {"stars": member.star_count, "score": member.score}
        if day:
            part1, part2 = member.seconds(day, 1), member.seconds(day, 2)
            record |= {"day": day, "points": points, "part1": part1, "part2": part2}
        yield record | {"year": board.year, "board": number, "age": int(reply.age)}


def _show_event(board: Board, places: Sequence[Place], me: int | None) -> None:
    """Print everyone's score and stars. Locked days are left out, to make room for names."""
    days = [day for day in range(1, board.last_day + 1) if not events.is_locked(board.year, day)]
    cells = [
        f"{place.points:>5} "
        + "".join(f" {star(len(place.member.stars.get(d, {})))}" for d in days)
        for place in places
    ]
    _table(f"score {ruler(len(days))}", places, cells, me)
    click.echo(f"\n{legend()}")


def _show_day(year: int, day: int, places: Sequence[Place], me: int | None) -> None:
    players = [place for place in places if place.member.stars.get(day)]
    cells = []
    for _, member, points in players:
        one, two = member.seconds(day, 1), member.seconds(day, 2)
        gap = None if one is None or two is None else two - one
        times = [f"{'-' if time is None else elapsed(time):>10}" for time in (one, two, gap)]
        cells.append(f"{points:>6}{paint(times[0], 'cyan')}{paint(times[1], 'yellow')}{times[2]}")
    _table(f"points{'part 1':>10}{'part 2':>10}{'gap':>10}", players, cells, me)
    click.echo()
    if idle := len(places) - len(players):
        say(f"{count(idle, 'member')} with no star on this day", "dim")
    if (year, day) in VOID_DAYS:
        say("the site gives no points for this day", "dim")


def _table(head: str, places: Sequence[Place], cells: Sequence[str], me: int | None) -> None:
    for index, ((rank, member, _), middle) in enumerate(zip(places, cells)):
        if index % ROWS_PER_HEADING == 0:
            say(f"\n   # {head}  name", "dim")
        is_me = member.id == me
        colour = "green" if is_me else None
        start = paint(f"{'>' if is_me else ' '}{rank:>3}", colour)
        name = _truncate(_name(member), used=len(head) + 7)
        click.echo(f"{start} {middle}  {paint(name, colour)}")


def _footer(places: Sequence[Place], reply: SavedReply, me: int | None) -> str:
    mine = next((place for place in places if place.member.id == me), None)
    size = f"you are #{mine.rank} of {len(places)}" if mine else count(len(places), "member")
    renewal = f"; it can be fetched again in {math.ceil(reply.wait / 60)} min" if reply.wait else ""
    return f"{size}; fetched {_ago(reply.age)}{renewal}"


def _ago(seconds: float) -> str:
    if seconds < 60:
        return f"{int(seconds)} s ago"
    if seconds < 2 * 3600:
        return f"{int(seconds / 60)} min ago"
    return (
        f"{int(seconds / 3600)} h ago"
        if seconds < 2 * 86400
        else f"{int(seconds / 86400)} days ago"
    )


def _name(member: Member) -> str:
    return clean(" ".join((member.name or "").split())) or f"(anonymous #{member.id})"


def _truncate(text: str, used: int = 0) -> str:
    """Shorten the text to fit on a line of the terminal, of which `used` columns are taken."""
    room = max(shutil.get_terminal_size().columns - used, 12)
    ends = list(accumulate(map(_columns, text)))
    return text if ends[-1] <= room else text[: sum(end < room for end in ends)].rstrip() + "…"


def _columns(char: str) -> int:
    """Return a character's greatest width: some terminals draw every piece of a joined emoji."""
    if unicodedata.combining(char):
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1
