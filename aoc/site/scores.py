"""A private leaderboard's JSON, and the site's rule for its points."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from aoc import events
from aoc.errors import SiteError

VOID_DAYS = {(2018, 6), (2020, 1)}  # the site was down at the unlock, so they give no points


class Star(NamedTuple):
    seconds: int  # since the unlock
    order: int  # settles a tie within one second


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

    def points(self, day: int) -> Counter[int]:
        """By member's id. With N members, each star gives the first N, the next N - 1, and on."""
        points: Counter[int] = Counter()
        if (self.year, day) in VOID_DAYS:
            return points
        for part in 1, 2:
            winners = [member for member in self.members if part in member.stars.get(day, {})]
            winners.sort(key=lambda member: member.stars[day][part])
            points.update({m.id: len(self.members) - i for i, m in enumerate(winners)})
        return points

    def standings(self, day: int | None = None) -> list[Place]:
        """By points, then by stars, then by who got their last star first."""
        points = self.points(day) if day else {member.id: member.score for member in self.members}

        def merit(member: Member) -> tuple[float, ...]:
            moments = [
                events.unlock_time(self.year, d) + star.seconds
                for d, stars in member.stars.items()
                for star in stars.values()
                if day in (None, d)
            ]
            return -points[member.id], -len(moments), max(moments, default=0)

        return [Place(rank, m, points[m.id]) for rank, m in _ranked(self.members, merit)]


def _ranked(
    members: Sequence[Member], merit: Callable[[Member], tuple[float, ...]]
) -> list[tuple[int, Member]]:
    """Members who are level share a rank."""
    ranks: dict[tuple[float, ...], int] = {}
    ordered = enumerate(sorted(members, key=lambda member: (merit(member), member.id)), 1)
    return [(ranks.setdefault(merit(member), place), member) for place, member in ordered]


def parse_board(text: str, year: int) -> Board:
    """Old files have ids and times as strings, and may lack `star_index`."""
    try:
        data = json.loads(text)
        members = [_member(entry, year) for entry in data["members"].values()]
        return Board(year, int(data["owner_id"]), members)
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
