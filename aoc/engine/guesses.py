"""Adding part 2's example to a day, once the site shows it."""

from collections.abc import Callable
from pathlib import Path

from aoc.errors import AocError
from aoc.site.account import Account


def add_part2_example(
    path: Path, account: Account, year: int, day: int, note: Callable[[str], None]
) -> bool:
    """True if the file changed. It is a courtesy, so its faults never fail a command."""
    from aoc.scaffold.examples import add_part2_from_page, lacks_part2

    try:
        is_due = lacks_part2(path) and account.cache(year, day).accepted(1)
        if is_due and add_part2_from_page(path, year, day, account.page(year, day)):
            note(f"added part 2's example answer to {path}; it is a guess, so check it")
            return True
    except (AocError, OSError) as error:
        note(f"part 2's example was not added ({error}); `aoc new {year} {day}` adds it")
    return False
