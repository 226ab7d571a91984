"""`aoc submit`: send an answer that the player found by hand."""

from collections.abc import Sequence

import click

from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.lines import why_advice
from aoc.cli.views.output import say_wrapped
from aoc.cli.views.report import Report
from aoc.engine.part2 import add_part2_example
from aoc.engine.plan import Plan
from aoc.engine.submit import submit_value
from aoc.errors import AocError, Refusal
from aoc.model import BUNDLED
from aoc.site.account import require_account
from aoc.workspace import day_files


@click.command(
    "submit",
    short_help="Send an answer that you found by hand.",
    context_settings={"ignore_unknown_options": True},  # a negative answer looks like an option
)
@click.argument("words", nargs=-1, metavar="[YEAR DAY] VALUE")
@click.option("--part", type=click.IntRange(1, 2), metavar="N", help="[default: the open one]")
@click.option("--force", is_flag=True, help="Send a part 2 even if it equals part 1.")
@options.no_wait
@options.account
@click.pass_context
def command(
    ctx: click.Context,
    words: Sequence[str],
    part: int | None,
    force: bool,
    no_wait: bool,
    account_name: str | None,
) -> int:
    """Send an answer to the open part, unless it is already known to be wrong.

    With no day, it goes to the one that you edited last.

    \b
    Examples:
      aoc submit EHZRPLUK
      aoc submit 2023 10 6951 --part 1
    """
    for word in words:  # an answer can be "-12", or "-=01" in the numerals of 2022 day 25
        if word.startswith("-") and not word[1:2].isdecimal() and word[1:].strip("-=012"):
            raise click.NoSuchOption(word, ctx=ctx)
    if not 1 <= len(words) <= 3 or (len(words) == 2 and words[0].isdecimal()):
        raise click.UsageError("give VALUE, or YEAR DAY VALUE", ctx)
    *where, value = words
    ctx.params["year"] = options.YearOrFile().convert(where[0], None, ctx) if where else None
    day = options.check_day(ctx, None, where[1]) if where[1:] else None
    catalog, year, day, _ = choose(ctx.params["year"], day)

    plan = Plan(part, force=force, wait=not no_wait)
    report, account = Report(False, plan), require_account(account_name)
    had_part2 = account.is_known and account.cache(year, day).page(least_stars=1)
    try:
        sent = submit_value(account, year, day, value, plan, report)
    except Refusal as refusal:
        raise AocError(f"{year} day {day} not sent: {refusal}") from None
    own = [solver for solver in catalog.solvers(year, day) if solver.origin != BUNDLED]
    if sent.verdict == "wrong" and own:
        say_wrapped(why_advice(own[0], sent.part), "dim")
    examples = day_files(catalog.workspace.plugins, year, day).examples
    if not had_part2 and examples.exists():
        add_part2_example(examples, account, year, day, report.note)
    return int(sent.verdict != "right")
