"""A private leaderboard. Names come last on their lines, so that none can move a column."""

import math
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate

import click

from aoc import events
from aoc.cli.views.output import clean, count, paint, say
from aoc.cli.views.stars import elapsed, legend, ruler, star
from aoc.site.boards import Copy
from aoc.site.scores import VOID_DAYS, Board, Member, Place

PAGE = 20  # a long board repeats its heading this often


def show(number: int, board: Board, copy: Copy, day: int | None, me: int | None) -> None:
    places = board.standings(day)
    owner = next((member for member in board.members if member.id == board.owner), None)
    heading = f"{board.year}{f' day {day}' if day else ''}, leaderboard {number}"
    say(_fitted(f"{heading} of {_name(owner)}" if owner else heading), "bold")
    if day:
        _show_day(board.year, day, places, me)
    else:
        _show_event(board.year, places, me)
    click.echo(paint(_footer(places, copy, me), "dim"))


def records(number: int, board: Board, copy: Copy, day: int | None) -> Iterator[dict[str, object]]:
    for rank, member, points in board.standings(day):
        record: dict[str, object] = {"rank": rank, "id": member.id, "name": member.name}
        record |= {"stars": member.star_count, "score": member.score}
        if day:
            part1, part2 = member.seconds(day, 1), member.seconds(day, 2)
            record |= {"day": day, "points": points, "part1": part1, "part2": part2}
        yield record | {"year": board.year, "board": number, "age": int(copy.age)}


def _show_event(year: int, places: Sequence[Place], me: int | None) -> None:
    """The days to come are left out, which leaves more room for names."""
    days = [day for day in events.days(year) if not events.is_locked(year, day)]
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
        if index % PAGE == 0:
            say(f"\n   # {head}  name", "dim")
        is_me = member.id == me
        colour = "green" if is_me else None
        start = paint(f"{'>' if is_me else ' '}{rank:>3}", colour)
        name = _fitted(_name(member), used=len(head) + 7)
        click.echo(f"{start} {middle}  {paint(name, colour)}")


def _footer(places: Sequence[Place], copy: Copy, me: int | None) -> str:
    mine = next((place for place in places if place.member.id == me), None)
    size = f"you are #{mine.rank} of {len(places)}" if mine else count(len(places), "member")
    renewal = f"; it can be renewed in {math.ceil(copy.wait / 60)} min" if copy.wait else ""
    return f"{size}; fetched {_ago(copy.age)}{renewal}"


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


def _fitted(text: str, used: int = 0) -> str:
    """Cut to the rest of the line, by the columns that its characters take."""
    room = max(shutil.get_terminal_size().columns - used, 12)
    ends = list(accumulate(map(_columns, text)))
    return text if ends[-1] <= room else text[: sum(end < room for end in ends)].rstrip() + "…"


def _columns(char: str) -> int:
    """The most that it takes. Some terminals draw each piece of a joined emoji by itself."""
    if unicodedata.combining(char):
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1
