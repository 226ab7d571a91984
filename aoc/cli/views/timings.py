"""What `aoc bench` measured, as a table, Markdown or JSON."""

import re
from collections.abc import Sequence
from statistics import median

from aoc.cli.views.output import duration, one_line, say, table
from aoc.cli.views.report import Report
from aoc.engine.bench import Timing
from aoc.model import Result

STAGES = ["parse", "part 1", "part 2"]


class BenchReport(Report):
    def finalized(self, result: Result) -> None:
        """Write only a failure now. Any other result is written later, with its timings."""
        if result.failure:
            super().finalized(result)


def show_timings(rows: Sequence[Sequence[Timing]], report: Report, markdown: bool) -> None:
    head = ["day", "solver", *(t for stage in STAGES for t in (f"{stage} min", "median")), "memory"]
    if report.write_json:
        for timing in (timing for row in rows for timing in row):
            report.write_json(_record(timing))
    elif rows:
        print_table(head, [_cells(row) for row in rows], range(2, len(head)), markdown)


def _record(timing: Timing) -> dict[str, object]:
    parse, solve = _seconds(timing)
    return timing.checked.record()._asdict() | {
        "seconds": timing.seconds,
        "parse_min": min(parse),
        "parse_median": median(parse),
        "part_min": min(solve),
        "part_median": median(solve),
        "peak_bytes": timing.peak_bytes,
        "repeats": len(timing.repeats),
    }


def _seconds(timing: Timing) -> tuple[list[float], list[float]]:
    """Return the times of the repeats for `parse`, and for the part alone."""
    results = timing.repeats
    return [r.parse_seconds for r in results], [r.seconds - r.parse_seconds for r in results]


def _cells(row: Sequence[Timing]) -> list[str]:
    stages: list[list[float]] = [[], [], []]
    for timing in row:
        parse, stages[timing.checked.part] = _seconds(timing)
        stages[0] += filter(None, parse)
    solver = row[0].checked.solver
    cells = [f"{solver.year} {solver.day:2}", one_line(solver.name)]
    for times in stages:
        cells += [duration(min(times)), duration(median(times))] if any(times) else ["-", "-"]
    peak = max(timing.peak_bytes or 0 for timing in row)
    return [*cells, f"{peak / 1e6:.1f} MB" if peak else "-"]


def print_table(head: list[str], rows: list[list[str]], right: range, markdown: bool) -> None:
    if not markdown:
        table(head, rows, right)
        return
    escaped = [[re.sub(r"[\\|*<\[`]", r"\\\g<0>", cell) for cell in row] for row in rows]
    for row in [head, ["--:" if i in right else "---" for i in range(len(head))], *escaped]:
        say(f"| {' | '.join(row)} |")
