"""Parse a private leaderboard's JSON, and work out its points and ranks."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from aoc import events
from aoc.errors import SiteError

VOID_DAYS = {(2018, 6), (2020, 1)}  # the site was down at the unlock, so they give no points


class Star(NamedTuple):
    seconds: int  # since the unlock
    order: int  # breaks a tie between stars won in the same second


class Member(NamedTuple):
    id: int
    name: str | None  # None if anonymous
    score: int
    stars: Mapping[int, Mapping[int, Star]]  # by day and part

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    def seconds(self, day: int, part: int) -> int | None:
        star = self.stars.get(day, {}).get(part)
        return star.seconds if star else None


class Place(NamedTuple):
    rank: int
    member: Member
    points: int  # of the day, or of the whole event


class Board(NamedTuple):
    year: int
    owner: int
    members: Sequence[Member]
    last_day: int

    def points(self, day: int) -> Counter[int]:
        """Return the day's points by member id.

        With N members, the first to win a star gets N points, the second N - 1, and so on.
        """
        points: Counter[int] = Counter()
        if (self.year, day) in VOID_DAYS:
            return points
        for part in 1, 2:
            winners = [member for member in self.members if part in member.stars.get(day, {})]
            winners.sort(key=lambda member: member.stars[day][part])
            points.update({m.id: len(self.members) - i for i, m in enumerate(winners)})
        return points

    def standings(self, day: int | None = None) -> list[Place]:
        """Rank the members by points, then by stars, then by who won their last star first."""
        points = self.points(day) if day else {member.id: member.score for member in self.members}

        def sort_key(member: Member) -> tuple[float, ...]:
            moments = [
                events.unlock_time(self.year, d) + star.seconds
                for d, stars in member.stars.items()
                for star in stars.values()
                if day in (None, d)
            ]
            return -points[member.id], -len(moments), max(moments, default=0)

        return [Place(rank, m, points[m.id]) for rank, m in _ranked(self.members, sort_key)]


def _ranked(
    members: Sequence[Member], sort_key: Callable[[Member], tuple[float, ...]]
) -> list[tuple[int, Member]]:
    """Return the members in order, each with their rank. Members who tie share a rank."""
    ranks: dict[tuple[float, ...], int] = {}
    ordered = enumerate(sorted(members, key=lambda member: (sort_key(member), member.id)), 1)
    return [(ranks.setdefault(sort_key(member), place), member) for place, member in ordered]


def parse_board(text: str, year: int) -> Board:
    """Parse the site's JSON. Older boards have numbers as strings, and lack some fields."""
    try:
        data = json.loads(text)
        members = [_member(entry, year) for entry in data["members"].values()]
        last_day = min(int(data.get("num_days") or events.last_day(year)), events.MAX_DAY)
        return Board(year, int(data["owner_id"]), members, last_day)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise SiteError("adventofcode.com sent something that is not a leaderboard") from None


def _member(entry: Any, year: int) -> Member:
    stars = {}
    for day, parts in entry["completion_day_level"].items():
        unlock = int(events.unlock_time(year, int(day)))
        stars[int(day)] = {
            int(part): Star(int(star["get_star_ts"]) - unlock, int(star.get("star_index") or 0))
            for part, star in parts.items()
        }
    name = str(entry["name"]) if entry.get("name") else None
    return Member(int(entry["id"]), name, int(entry["local_score"]), stars)
