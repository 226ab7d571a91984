"""`aoc show`: draw a day's picture, in the terminal or as an image file."""

from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import choose
from aoc.cli.views.output import say
from aoc.cli.views.report import Report
from aoc.engine.plan import Plan
from aoc.model import Failure
from aoc.site.account import find_account


@click.command("show", short_help="Draw a day's picture, or save it as PNG or GIF.")
@options.year_or_file
@options.any_day
@options.solver
@options.input_file
@options.params
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save the last frame (.png) or the animation (.gif).",
)
@options.account
def command(
    year: int | Path | None,
    day: int | None,
    name: str | None,
    input_file: str | None,
    params: dict[str, str],
    output: Path | None,
    account_name: str | None,
) -> int:
    """Animate the frames of a day's `visualize` hook.

    Space pauses, the arrow keys step through every frame, and q quits.
    With no token, it draws the day's largest example.

    \b
    Examples:
      aoc show 2023 10 --solver zoom
      aoc show 2023 10 --output maze.gif
    """
    if output and output.suffix.lower() not in (".png", ".gif"):
        raise click.UsageError(f"cannot write {output.name}; end the name in .png or .gif")
    from aoc.engine.visualize import animate

    choice = choose(year, day)
    plan = Plan(None, options.read_input(input_file), params)
    report = Report(False, plan)
    account = find_account(account_name) if plan.text is None else None
    animation = animate(choice.solver(name), plan, report, account)
    if isinstance(animation, Failure):
        report.explain(animation)
        return 1
    if output:
        from aoc.pictures.image import save

        save(animation.snapshots, output)
        say(f"wrote {output}")
    else:
        from aoc.cli.views.animation import play

        play(animation.snapshots, animation.rerun)
    return 0
