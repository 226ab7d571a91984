"""`aoc init`: make the current folder a workspace."""

from itertools import groupby
from pathlib import Path

import click

from aoc import events
from aoc.cli.views.output import count, note, one_line, say
from aoc.model import Solver
from aoc.solvers import scripts
from aoc.solvers.catalog import Catalog
from aoc.workspace import find_workspace, read_settings

MAX_FILES_NAMED = 3  # for each reason why files were left out
MAX_DAYS_NAMED = 20  # of the days that have more than one script


@click.command("init", short_help="Make this folder a workspace, with the scripts in it.")
@click.option(
    "--year",
    type=click.IntRange(events.FIRST_YEAR),
    metavar="YEAR",
    help="The year of any scripts that have no year in their path.",
)
def command(year: int | None) -> None:
    """Make this folder a workspace: plugins/, settings, ignore rules and a GitHub workflow.

    Any solutions that are already here become solvers, without being changed.
    Existing files are only added to, and a second run changes nothing.

    \b
    Examples:
      mkdir advent && cd advent && aoc init
      cd my-old-repo && aoc init && aoc run --all --check
    """
    from aoc.scaffold.discovery.layout import find_layout
    from aoc.scaffold.workspace import WORKFLOW, init, public_source

    root = Path.cwd()
    path = root / "pyproject.toml"
    is_declared = path.exists() and "scripts" in (read_settings(path) or {})
    tables, left_out = ([], {}) if is_declared and not year else find_layout(root, year)
    changed = [path.relative_to(root) for path in init(root, tables)]
    for path in changed:
        say(f"wrote {path}")
    if tables:
        _report_scripts(root)
    for reason, names in left_out.items():
        more = f" and {len(names) - MAX_FILES_NAMED} more" if len(names) > MAX_FILES_NAMED else ""
        say(one_line(f"left out {reason}: {', '.join(names[:MAX_FILES_NAMED])}{more}"))
    if WORKFLOW in changed and not public_source():
        note(f"fill in AOC_SOURCE in {WORKFLOW}: this install has no public address for CI to use")
    step = "aoc run --all --check" if tables else "aoc new YEAR DAY"
    say(f"next: `aoc login`, then `{step}`" if changed else "nothing to do")


def _report_scripts(root: Path) -> None:
    """Print how many days have scripts, and which script runs on a day that has several."""
    solvers = [s for s in Catalog(find_workspace(root)).solvers() if s.kind == scripts.KIND]
    days = [list(own) for _, own in groupby(solvers, key=lambda solver: solver.title)]
    years = groupby(days, key=lambda own: own[0].year)
    tally = ", ".join(f"{len(list(own))} of {year}" for year, own in years)
    say(f"found scripts for {count(len(days), 'day')}: {tally}")
    several = [own for own in days if len(own) > 1]
    for first, *others in several[:MAX_DAYS_NAMED]:
        rest = ", ".join(f"{_files(s, root)} (--solver {s.name})" for s in others)
        say(f"  {first.title} runs {_files(first, root)}; it also has {rest}")
    if len(several) > MAX_DAYS_NAMED:
        say(f"  {len(several) - MAX_DAYS_NAMED} more days have several; `aoc list` names them")


def _files(solver: Solver, root: Path) -> str:
    return " and ".join(str(file.relative_to(root)) for file in solver.files)
