"""Add part 2's example to a day's example file, once the site shows it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from aoc import events
from aoc.engine.job import Job
from aoc.engine.listener import Listener
from aoc.errors import AocError
from aoc.model import WORKSPACE
from aoc.site.account import Account


def add_part2_example(
    path: Path, account: Account, year: int, day: int, note: Callable[[str], None]
) -> bool:
    """Add the example from the puzzle page, and return whether the file changed.

    This is only a convenience, so an error becomes a note and never fails the command.
    """
    from aoc.scaffold.examples import add_part2_from_page, lacks_part2

    try:
        is_due = lacks_part2(path) and account.cache(year, day).accepted(1)
        if is_due and add_part2_from_page(path, year, day, account.page(year, day)):
            note(f"added part 2's example answer to {path}; it is a guess, so check it")
            return True
    except (AocError, OSError) as error:
        note(f"part 2's example was not added ({error}); `aoc new {year} {day}` adds it")
    return False


def add_part2_example_once(jobs: Sequence[Job], listener: Listener) -> list[Job]:
    """Add the example if part 2 has opened during this run. Return the jobs that must check it.

    `jobs` are those of one day and one account.
    """
    own = [job for job in jobs if not job.had_part2 and job.solver.origin == WORKSPACE]
    if not own or not (account := own[0].account):
        return []
    year, day, path = own[0].solver.year, own[0].solver.day, own[0].solver.examples_path
    if 2 not in events.parts(year, day) or not (path and path.exists()):
        return []
    cache = account.cache(year, day)
    if not cache.page(least_stars=1) and not jobs[0].is_page_fresh:
        with suppress(AocError, OSError):  # sending part 2 would raise it again, and report it
            account.fetch_page(year, day)
            jobs[0].page_fetched_at = monotonic()
    if not cache.accepted(1):
        return []
    for job in own:
        job.had_part2 = True
    with listener.editing(path):
        return own if add_part2_example(path, account, year, day, listener.note) else []
