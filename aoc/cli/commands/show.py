"""`aoc show`: a day's picture, in the terminal or as an image file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from aoc import runner
from aoc.cli import options
from aoc.cli.request import Request
from aoc.cli.views.output import note, say
from aoc.cli.views.report import Report
from aoc.discovery import Catalog, Solver
from aoc.errors import AocError
from aoc.plugin import PluginError
from aoc.results import Case, Result
from aoc.site.account import find_account
from aoc.workspace import find_workspace

if TYPE_CHECKING:
    from aoc.pictures.film import Frames


@click.command("show", short_help="Draw a day's picture, or save it as PNG or GIF.")
@options.year
@options.day
@options.solver
@options.input_file
@options.params
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save the last frame (.png) or the animation (.gif).",
)
def command(
    year: int,
    day: int,
    name: str | None,
    input_file: str | None,
    params: dict[str, str],
    output: Path | None,
) -> None:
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
    solver = Catalog(find_workspace()).find(year, day, name)
    if not solver.path:
        raise AocError(f"the solver {solver.name} has no visualize hook; choose another")
    request = Request(None, options.read_input(input_file), params)
    case = request.blank_case(None)
    with _explained(solver, case):  # before any request
        if "visualize" not in runner.load(solver, case)[0].hooks:
            raise PluginError(f"{solver.path} has no visualize hook; add one that yields Frames")
    case = _case(solver, request)
    from aoc.pictures.film import record

    frames = partial(_frames, solver, case)
    with _explained(solver, case):
        stills = record(frames())
    if output:
        from aoc.pictures.image import save

        save(stills, output)
        say(f"wrote {output}")
    else:
        from aoc.cli.views.film import play

        play(stills, frames)


@contextmanager
def _explained(solver: Solver, case: Case) -> Iterator[None]:
    try:
        yield
    except runner.SOLVER_ERRORS as error:
        Report(False).explain(Result(solver, case, 1, failure=runner.explain(error, solver, case)))
        sys.exit(1)


def _case(solver: Solver, request: Request) -> Case:
    account = find_account() if request.file_text is None else None
    if account or request.file_text:
        return request.real_case(solver, account)
    case = request.largest_example(solver)
    note(f"There is no token, so this is {case.label}, not your input; `aoc login` sets one.")
    return case


def _frames(solver: Solver, case: Case) -> "Frames":
    plugin, params = runner.load(solver, case)
    frames: Frames = plugin.call("visualize", plugin.parse(case.text, params), params)
    return frames
