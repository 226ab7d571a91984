"""`aoc shrink`: the smallest piece of an input on which a solver goes wrong."""

from pathlib import Path

import click

from aoc.cli import options, stuck
from aoc.cli.choice import choose
from aoc.errors import AocError
from aoc.site.account import find_account
from aoc.site.tokens import HOW_TO_SET


@click.command("shrink", short_help="Find a small case on which your solver goes wrong.")
@options.year_or_file
@options.any_day
@options.part
@options.solver
@stuck.against
@options.input_file
@click.option("--save", is_flag=True, help="Add the case to the day's examples.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=60,
    metavar="SECONDS",
    help="Settle for the best case so far after this long. [default: 60]",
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
    save: bool,
    timeout: float,
    memory: int | None,
    account_name: str | None,
    as_json: bool,
) -> int:
    """Cut your input down to a few lines on which your solver and the bundled one differ.

    It shows no code and no answer for your whole input, and never submits.
    The exit status is 0 if the two agree.

    \b
    Examples:
      aoc shrink
      aoc shrink 2023 7 --part 2 --save
      aoc shrink --against brute
      aoc shrink --against ../friend/day07.py
    """
    from aoc.cli.views import cases
    from aoc.cli.views.shrink import ShrinkView
    from aoc.engine.shrink.compare import shrink
    from aoc.engine.shrink.judges import find_judge
    from aoc.engine.shrink.trials import CannotRun
    from aoc.engine.worker import Limits

    choice = choose(year, day)
    solver = stuck.solver_to_test(choice, name, against, part)
    judge = find_judge(choice.catalog, solver, against)
    text = options.read_input(input_file)
    if text is None:
        if not (account := find_account(account_name)):
            raise AocError(f"there is no token, so no input to cut; give --input, or {HOW_TO_SET}")
        text = account.input(solver.year, solver.day)

    view = ShrinkView(solver, judge, against, as_json)
    try:
        with cases.status_line() as status:
            found = shrink(solver, judge, text, part, Limits(timeout, memory), status)
    except CannotRun as error:
        cases.show_why_it_cannot_run(error.failure)
        return 1
    if isinstance(found, list):
        view.show_agreements(found)
        return 0
    view.show_difference(found, text, will_save=save)
    if save and found.case:
        stuck.save_example(solver, found.case, "shrunk")
    return 1
