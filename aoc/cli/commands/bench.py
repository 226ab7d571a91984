"""`aoc bench`: time solvers repeatedly, side by side. It never submits."""

from collections.abc import Sequence
from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import Selection
from aoc.cli.views import timings
from aoc.cli.views.output import note
from aoc.engine.bench import Bench
from aoc.engine.job import Job
from aoc.engine.plan import DEFAULT_TIMEOUT, Plan
from aoc.engine.worker import Limits
from aoc.site.account import find_account


@click.command("bench", short_help="Time solvers repeatedly, side by side.")
@options.year_or_file
@options.any_days
@options.part
@options.input_file
@options.params
@options.solvers
@options.all_solvers
@click.option(
    "--repeat",
    type=click.IntRange(1),
    default=5,
    metavar="N",
    show_default=True,
    help="Timed runs of each part.",
)
@click.option("--profile", is_flag=True, help="Show where the time goes, even at a timeout.")
@options.timeout
@options.memory
@options.account
@options.as_json
@click.option("--markdown", is_flag=True, help="Print a Markdown table.")
def command(
    year: int | Path | None,
    days: list[int],
    part: int | None,
    input_file: str | None,
    params: dict[str, str],
    names: Sequence[str],
    all_solvers: bool,
    repeat: int,
    profile: bool,
    timeout: float | None,
    memory: int | None,
    account_name: str | None,
    as_json: bool,
    markdown: bool,
) -> int:
    """Give the minimum and median time of parse and each part, and the peak memory.

    A single day compares all its solvers. With no token, the largest example is timed.

    \b
    Examples:
      aoc bench 2023 10
      aoc bench 2023 17 --profile
      aoc bench 2023 --markdown
    """
    if as_json and markdown:
        raise click.UsageError("--json and --markdown are two formats; choose one")
    selection = Selection(year, days, names, all_solvers, all_days=year is None and not profile)
    if selection.is_many and (input_file is not None or params or profile):
        raise click.UsageError("--input, --param and --profile are for one day; name a single day")
    if not (selection.is_many or names or profile):
        selection = selection._replace(every=True)
    limits = Limits(timeout or DEFAULT_TIMEOUT, memory, quiet=True)
    plan = Plan(part, options.read_input(input_file), params, limits=limits)
    report = timings.BenchReport(as_json, plan, as_table=True)
    solvers = selection.solvers(report.fail)
    account = find_account(account_name) if input_file is None else None
    if not account and input_file is None:
        note("There is no token, so these are the largest examples; `aoc login` sets one.")
    if profile:
        from aoc.cli.views.profiles import show_profiles

        return show_profiles([Job(solver, account) for solver in solvers], report, markdown)
    bench = Bench(plan, report, solvers, account)
    report.explain_all(bench.jobs)
    timings.show_timings(bench.timings(repeat, selection.workspace.root), report, markdown)
    return report.status(bench.jobs)
