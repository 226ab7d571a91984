"""What `aoc bench --profile` found, as a table, Markdown or JSON."""

from collections.abc import Sequence
from pathlib import Path

from aoc.cli.views.code import show_slowness
from aoc.cli.views.output import duration, one_line, say
from aoc.cli.views.report import Report
from aoc.cli.views.timings import print_table
from aoc.engine.inputs import Inputs
from aoc.engine.job import Job
from aoc.engine.profile import Profile, profile

MOST_FUNCTIONS = 10


def show_profiles(jobs: Sequence[Job], report: Report, markdown: bool) -> int:
    """Profile each job's solver, print each part as it is done, and return the exit status."""
    for job in jobs:
        for found in profile(job, Inputs(report.plan, report)):
            _show(found, report, markdown)
    report.explain_all(jobs)
    for result in (result for job in jobs for result in job.results):
        report.finalized(result)
    return report.status(jobs)


def _show(found: Profile, report: Report, markdown: bool) -> None:
    solver, part, functions, sampled = found
    if report.write_json:
        what = {"year": solver.year, "day": solver.day, "part": part, "solver": solver.name}
        for function in functions:
            report.write_json(what | function._asdict())
        return
    whole = sum(function.own_seconds for function in functions) or 1e-9
    time = f"{duration(whole)} when profiled"
    if sampled:
        time = (
            f"from samples of {'its first ' if sampled.stopped else ''}{duration(sampled.seconds)}"
        )
    say(f"{solver.title} part {part} ({solver.name}): {time}", "bold")
    rows = [
        [
            f"{function.own_seconds / whole:.0%}",
            duration(function.own_seconds),
            duration(function.total_seconds),
            "-" if function.calls is None else f"{function.calls:,}",
            one_line(function.name),
            one_line(f"{Path(function.file).name}:{function.line}"),
        ]
        for function in functions[:MOST_FUNCTIONS]
    ]
    print_table(["share", "own", "total", "calls", "function", "where"], rows, range(4), markdown)
    say("")
    if sampled:
        show_slowness(sampled)
