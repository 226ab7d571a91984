"""`aoc test`: check the examples, and nothing else."""

from collections.abc import Sequence
from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import Selection
from aoc.cli.views.output import note
from aoc.cli.views.report import Report
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker import Limits, is_debugger_running
from aoc.solvers.catalog import Catalog
from aoc.solvers.selection import nothing_found


@click.command("test", short_help="Check the examples. Needs no token or network.")
@options.year_or_file
@options.any_days
@options.part
@options.solvers
@click.option("--watch", is_flag=True, help="Check again on every save.")
@options.timeout
@options.memory
@options.jobs
@options.as_json
def command(
    year: int | Path | None,
    days: list[int],
    part: int | None,
    names: Sequence[str],
    watch: bool,
    timeout: float | None,
    memory: int | None,
    jobs: int | None,
    as_json: bool,
) -> int:
    """Check every solver against its day's examples. Needs no token or network.

    With --watch and no day, it checks the one that you edited last.

    \b
    Examples:
      aoc test
      aoc test 2023 10
    """
    plan = Plan(part, limits=Limits(timeout, memory), jobs=jobs)
    if watch:
        from aoc.cli.watch import WatchOptions, open_watch

        watched = Selection(year, days, names, every=not names)
        with open_watch(WatchOptions(watched, plan), as_json) as loop:
            loop.run()
        return 0

    selection = Selection(year, days, names, every=not names, all_days=year is None)
    if not (year or names or Catalog(selection.workspace).solvers()):  # a new workspace
        note(nothing_found(None))
        return 0
    report = Report(as_json, plan, as_table=True)
    plan = plan._replace(
        in_process=is_debugger_running() and not selection.is_many and plan.limits == Limits()
    )
    done = Pipeline(plan, report).run(selection.solvers(report.fail), [])
    report.finish(done)
    for job in done:
        if as_json and not job.examples:
            note(f"{job.solver.title} ({job.solver.name}) has no example")
    return report.status(done)
