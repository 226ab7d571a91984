"""What the keys of a watch show, apart from a run: the puzzle's text, a hint and `aoc why`."""

import click

from aoc.cli.options import read_input
from aoc.cli.views.hints import show_hints
from aoc.cli.views.pager import fits_on_screen, show_in_pager
from aoc.cli.watch.loop import Runner
from aoc.cli.watch.screen import Screen
from aoc.engine.hint import next_level, open_part, require_hints
from aoc.model import Solver
from aoc.site import seen_hints
from aoc.site.account import find_account

SUMMARY_ROWS = 8  # a text must leave room for the summary below it


def show_puzzle(page: str) -> None:
    """Print the text of the last part that is open. If it is long, open a pager at that part."""
    from aoc.cli.views.prose import render_article
    from aoc.site.prose import articles

    *earlier, last = [render_article(article) for article in articles(page)] or [""]
    if fits_on_screen(last, SUMMARY_ROWS):
        click.echo(last, nl=False)
    else:
        show_in_pager("".join([*earlier, last]), first_line="".join(earlier).count("\n") + 1)


def show_text(solver: Solver, runner: Runner, screen: Screen) -> None:
    with runner.reporting_errors("the puzzle's text is missing: "):
        for account in runner.accounts():
            page = account.page(solver.year, solver.day)
            screen.clear()
            with screen.keys.mode("as found"):
                show_puzzle(page)


def show_hint(solver: Solver, runner: Runner, screen: Screen) -> None:
    with runner.reporting_errors():
        account = next(iter(runner.accounts()), None) or find_account()
        part = runner.options.plan.part or open_part(account, solver.year, solver.day)
        hints = require_hints(runner.options.selection.workspace, solver.year, solver.day, part)
        level = next_level(hints)
        screen.clear()
        show_hints(hints[:level], len(hints), how="h")
        seen_hints.remember(solver.year, solver.day, part, level)


def show_why(solver: Solver, runner: Runner, screen: Screen) -> None:
    """Do what `aoc why` does. A run that is still going is stopped, as it would slow this down."""
    from aoc.cli.views.why import explain
    from aoc.engine.why.diagnosis import Question

    runner.stop()
    screen.clear()
    with runner.reporting_errors(), screen.keys.mode("as found"):
        account = next(iter(runner.accounts()), None)
        text = read_input(runner.options.input_file)
        text = account.input(solver.year, solver.day) if account else text
        plan = runner.options.plan
        explain(Question(solver, text, plan.part, account, megabytes=plan.limits.megabytes))


KEYS = {"t": show_text, "h": show_hint, "w": show_why}
