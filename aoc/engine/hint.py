"""Choose the next hint for a player. This makes no request."""

from typing import NamedTuple

from aoc import events
from aoc.errors import AocError
from aoc.hints import load_hints
from aoc.site import seen_hints
from aoc.site.account import Account
from aoc.solvers.days import day_packages
from aoc.workspace import Workspace, day_files


class Hint(NamedTuple):
    year: int
    day: int
    part: int
    level: int  # 1 is the gentlest
    text: str


def find_hints(workspace: Workspace, year: int, day: int, part: int) -> list[Hint]:
    """Return a part's hints from the workspace, an installed package or the bundled days."""
    for package in day_packages(workspace._replace(bundled=True)):
        if texts := load_hints(day_files(package.folder, year, day).examples).get(part):
            return [Hint(year, day, part, level, text) for level, text in enumerate(texts, 1)]
    return []


def open_part(account: Account | None, year: int, day: int) -> int:
    """Return the part that the player is working on, as far as the cache knows their stars."""
    has_star = account and account.stars(year, [day]).get(day)
    return events.parts(year, day)[-1] if has_star else 1


def next_level(hints: list[Hint]) -> int:
    """Return the level of the first hint that the player has not seen, or else of the last."""
    year, day, part, _, _ = hints[0]
    return min(seen_hints.count(year, day, part) + 1, len(hints))


def require_hints(workspace: Workspace, year: int, day: int, part: int) -> list[Hint]:
    """Return a part's hints, or raise an error that says where else to get help."""
    if part not in events.parts(year, day):
        raise AocError(f"{year} day {day} has no part 2; leave out --part")
    if hints := find_hints(workspace, year, day, part):
        return hints
    raise AocError(
        f"{year} day {day} has no hints for part {part}; "
        f"`aoc why {year} {day}` looks for the trouble in your solver"
    )
