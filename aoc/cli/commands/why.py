"""`aoc why`: find out why a solver crashes, is wrong or is slow."""

from pathlib import Path

import click

from aoc.cli import options, stuck
from aoc.cli.choice import choose
from aoc.site.account import find_account


@click.command("why", short_help="Find out why your solver crashes, is wrong or is slow.")
@options.year_or_file
@options.any_day
@options.part
@options.solver
@stuck.against
@options.input_file
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=10,
    metavar="SECONDS",
    help="Call the solver slow after this long. [default: 10]",
)
@options.memory
@options.account
@options.as_json
def command(
    year: int | Path | None,
    day: int | None,
    part: int | None,
    name: str | None,
    against: str | None,
    input_file: str | None,
    timeout: float,
    memory: int | None,
    account_name: str | None,
    as_json: bool,
) -> int:
    """Show a small case on which your solver crashes or is wrong, or where its time goes.

    On a new puzzle, where nothing knows the right answer, it shows suspects: small pieces of your
    input that have something which the example lacks. It spoils nothing, and never submits.

    \b
    Examples:
      aoc why
      aoc why 2023 7 --part 2
      aoc why --against brute
    """
    from aoc.cli.views.why import explain
    from aoc.engine.shrink.judges import find_judge
    from aoc.engine.why.diagnosis import Question

    choice = choose(year, day)
    solver = stuck.solver_to_test(choice, name, against, part)
    judge = find_judge(choice.catalog, solver, against) if against else None
    text = options.read_input(input_file)
    account = find_account(account_name) if text is None else None
    if account:
        text = account.input(solver.year, solver.day)
    return explain(Question(solver, text, part, account, judge, timeout, memory), as_json)
