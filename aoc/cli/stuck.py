"""What `aoc shrink` and `aoc why` share: choosing the solver, and saving a case as an example."""

from pathlib import Path

import click

from aoc import events
from aoc.cli.choice import Choice
from aoc.cli.views.output import say
from aoc.engine.shrink.trials import Trial
from aoc.model import BUNDLED, Solver
from aoc.workspace import day_files, find_workspace

against = click.option(
    "--against",
    metavar="NAME|FILE",
    help="The solver or script that says what is right. [default: the bundled solver]",
)


def solver_to_test(
    choice: Choice, name: str | None, against: str | None, part: int | None
) -> Solver:
    """Return the chosen solver. The judge is not chosen just because it was edited last."""
    if part and part not in events.parts(choice.year, choice.day):
        raise click.UsageError(f"{choice.year} day {choice.day} has no part 2; leave out --part")
    solver = choice.solver(name)
    is_judge = against and (against == solver.name or Path(against).resolve() in solver.files)
    return choice._replace(name=None).solver(None) if is_judge and not name else solver


def save_example(solver: Solver, case: Trial, name: str) -> None:
    """Add a case with its expected answer to the day's examples, and say where it went."""
    from aoc.scaffold.examples import add_example

    path = solver.examples_path
    if path is None or solver.origin == BUNDLED:
        path = day_files(find_workspace().plugins, solver.year, solver.day).examples
    part1, part2 = (case.result.expected if part == case.result.part else None for part in (1, 2))
    number = add_example(path, case.text, part1, part2, case.params, name)
    say(f"saved as example {number} in {path}")
