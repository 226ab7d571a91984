"""`aoc shrink`: the smallest piece of an input on which a solver goes wrong."""

from pathlib import Path

import click

from aoc import events
from aoc.cli import options
from aoc.cli.choice import choose
from aoc.errors import AocError
from aoc.model import BUNDLED
from aoc.site.account import find_account
from aoc.site.tokens import HOW_TO_SET
from aoc.workspace import day_files


@click.command("shrink", short_help="Find a small case on which your solver goes wrong.")
@options.year_or_file
@options.any_day
@options.part
@options.solver
@click.option("--against", metavar="NAME", help="The solver that judges. [default: bundled]")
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
    """
    from aoc.cli.views.shrunk import ShrinkView
    from aoc.engine.shrink.judges import find_judge
    from aoc.engine.shrink.search import shrink
    from aoc.engine.shrink.trials import Unfit
    from aoc.engine.worker import Limits

    choice = choose(year, day)
    if part and part not in events.parts(choice.year, choice.day):
        raise click.UsageError(f"{choice.year} day {choice.day} has no part 2; leave out --part")
    is_judge = name is None and against is not None and choice.name == against  # edited last
    solver = (choice._replace(name=None) if is_judge else choice).solver(name)
    judge = find_judge(choice.catalog, solver, against)
    text = options.read_input(input_file)
    if text is None:
        if not (account := find_account(account_name)):
            raise AocError(f"there is no token, so no input to cut; give --input, or {HOW_TO_SET}")
        text = account.input(solver.year, solver.day)

    view = ShrinkView(solver, against or BUNDLED, text, as_json)
    try:
        with view.progress() as progress:
            shrunk = shrink(solver, judge, text, part, Limits(timeout, memory), progress)
    except Unfit as unfit:
        view.explain(unfit.failure)
        return 1
    view.show(shrunk, will_save=save)
    if save and shrunk.case:
        from aoc.scaffold.examples import add_example

        path = solver.examples_path
        if path is None or solver.origin == BUNDLED:
            plugins = choice.catalog.workspace.plugins
            path = day_files(plugins, solver.year, solver.day).examples
        case, params, result, _ = shrunk.case
        answers = [result.expected if n == result.part else None for n in (1, 2)]
        view.saved(add_example(path, case, answers[0], answers[1], params, "shrunk"), path)
    return int(shrunk.part is not None)
