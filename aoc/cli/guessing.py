"""Adding part 2's example to a day, once the site shows it."""

from pathlib import Path

from aoc.cli.views.output import note
from aoc.errors import AocError
from aoc.scaffold.examples import add_part2_from_page, lacks_part2
from aoc.site.account import Account


def offer_part2(path: Path | None, year: int, day: int, account: Account) -> None:
    """A courtesy, so its faults never fail the command that earned the star."""
    try:
        is_due = path and lacks_part2(path) and account.cache(year, day).accepted(1)
        if is_due and path and add_part2_from_page(path, year, day, account.page(year, day)):
            note(f"added part 2's example answer to {path}; it is a guess, so check it")
    except (AocError, OSError) as error:
        note(f"part 2's example was not added ({error}); `aoc new {year} {day}` adds it")
