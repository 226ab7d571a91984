"""`aoc compare`: after the star, compare the player's solver with the bundled one."""

import sys
from pathlib import Path

import click

from aoc import events
from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.output import json_writer
from aoc.cli.views.pager import fits_on_screen, show_in_pager
from aoc.engine.compare import compare, parts_won, seconds
from aoc.engine.hint import find_hints
from aoc.engine.plan import DEFAULT_TIMEOUT
from aoc.engine.worker import Limits
from aoc.errors import AocError
from aoc.lessons import Lesson, code_of_part1, load_lesson, parts_share_code
from aoc.model import BUNDLED, Solver
from aoc.site.account import find_account
from aoc.solvers.days import bundled_solver
from aoc.workspace import Workspace

SHARED = "Part 1's code is also used by part 2, and may give it away."


@click.command("compare", short_help="After your star, see how the bundled solver does it.")
@options.year_or_file
@options.any_day
@click.option("--spoil", is_flag=True, help="Show both parts, even without their stars.")
@options.solver
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_TIMEOUT,
    metavar="SECONDS",
    help=f"The time limit for each solver. [default: {DEFAULT_TIMEOUT:g}]",
)
@options.account
@options.as_json
def command(
    year: int | Path | None,
    day: int | None,
    spoil: bool,
    name: str | None,
    timeout: float,
    account_name: str | None,
    as_json: bool,
) -> None:
    """Show your time beside the bundled solver's, and then its explanation and its code.

    It shows only the parts whose star you have.

    \b
    Examples:
      aoc compare
      aoc compare 2023 10 --spoil
    """
    choice = choose(year, day)
    catalog, year, day, _ = choice
    if not (bundled := bundled_solver(year, day)):
        raise AocError(f"{year} day {day} has no bundled solver; `aoc bench` times your own")
    account = find_account(account_name)
    parts = events.parts(year, day) if spoil else parts_won(account, year, day)
    if not parts:
        raise AocError(
            f"no star of yours is known for {year} day {day}, so this would spoil it; "
            "`aoc hint` helps without spoiling, and --spoil shows it anyway"
        )
    has_own = any(solver.origin != BUNDLED for solver in catalog.solvers(year, day))
    own = choice.solver(name) if has_own or name else None
    comparisons = compare(own, bundled, parts, account, Limits(timeout, quiet=True))
    lesson = load_lesson(bundled.files[0])
    is_part1_only = len(parts) < len(events.parts(year, day))

    if as_json:
        write = json_writer()
        technique = None if is_part1_only else ", ".join(lesson.techniques)
        for part, own_result, bundled_result in comparisons:
            identity = {"year": year, "day": day, "part": part, "solver": own and own.name}
            times = {"seconds": seconds(own_result), "bundled_seconds": seconds(bundled_result)}
            write(identity | times | {"technique": technique})
        return
    from aoc.cli.views.lesson import lesson_text

    if is_part1_only:
        lesson = _without_part2(lesson, bundled, catalog.workspace)
    text = lesson_text(bundled.title, comparisons, lesson)
    if fits_on_screen(text):
        click.echo(text)
    else:
        show_in_pager(text)


def _without_part2(lesson: Lesson, bundled: Solver, workspace: Workspace) -> Lesson:
    """Cut a lesson down to part 1. Its hints replace the explanation, which covers both parts."""
    hints = [hint.text for hint in find_hints(workspace, bundled.year, bundled.day, 1)]
    rest = "This is part 1 only. The technique and the full explanation come with the second star."
    code = code_of_part1(lesson.code)
    if parts_share_code(lesson.code):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            rest += f" {SHARED}"
        elif not click.confirm(f"{SHARED} Show it?"):
            code = ""
    return Lesson(lesson.title, [], "\n\n".join([*hints, rest]), code)
