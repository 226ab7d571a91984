"""Run the player's solver and the bundled one on the same input, to compare their times."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from aoc import events
from aoc.engine.listener import Listener
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.model import Result, Solver
from aoc.site.account import Account


class Comparison(NamedTuple):
    """The two results for one part. A result is None if there is no such solver, or no input."""

    part: int
    own: Result | None
    bundled: Result | None


def parts_won(account: Account | None, year: int, day: int) -> Sequence[int]:
    """Return the parts whose star the player has. If the cache lacks one, the page is fetched."""
    parts = events.parts(year, day)
    if account is None:
        return []
    if account.stars(year, [day]).get(day, 0) < len(parts):
        with suppress(AocError):  # offline, the cache's stars must do
            account.fetch_page(year, day)
    return parts[: account.stars(year, [day]).get(day, 0)]


def compare(
    own: Solver | None,
    bundled: Solver,
    parts: Sequence[int],
    account: Account | None,
    limits: Limits,
) -> list[Comparison]:
    """Run one solver after the other on the account's input, so that neither slows the other."""
    plan = Plan(None if parts[1:] else parts[0], examples=[], limits=limits)

    def results(solver: Solver | None) -> dict[int, Result]:
        if solver is None or account is None:
            return {}
        [job] = Pipeline(plan, Listener()).run([solver], [account])
        return job.parts

    own_results, bundled_results = results(own), results(bundled)
    return [Comparison(part, own_results.get(part), bundled_results.get(part)) for part in parts]


def seconds(result: Result | None) -> float | None:
    """Return a result's time, unless it has no answer or a wrong one."""
    return result.seconds if result and result.answer and not result.failed else None
