"""The table that ends a run of several days, solvers or accounts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import indent

from aoc.cli.views.lines import COLOURS, short_answer, status_words
from aoc.cli.views.output import count, duration, one_line, paint, say, say_wrapped, table
from aoc.engine.job import Job
from aoc.engine.plan import Plan
from aoc.model import Result


def show_table(jobs: Sequence[Job], plan: Plan) -> None:
    head = ["day", "solver", "examples", "part 1", "time", "part 2", "time", "verdict"]
    lines = [_cells(job) for job in jobs]
    right = [4, 6]
    if any(job.account and job.account.name for job in jobs):
        head.append("account")
        for job, line in zip(jobs, lines):
            line.append(one_line(str(job.account and job.account.name)))
    if not any(job.parts for job in jobs):
        head, lines, right = head[:3], [line[:3] for line in lines], []
    table(head, lines, right)
    results = [result for job in jobs for result in job.parts.values()]
    days = count(len({job.solver.title for job in jobs}), "day")
    if results:
        seconds = duration(sum(result.seconds for result in results))
        total = f"total: {days}, {_tally(results)}, {seconds} of solving"
        is_own = not (plan.check or plan.submit or plan.params)
        if is_own and any(r.status == "unchecked" and r.source == "puzzle" for r in results):
            total += "; --check fetches the accepted answers from the site"
        say_wrapped(total, "bold")
    else:
        untested = sum(not job.examples for job in jobs)
        tally = _tally(example for job in jobs for example in job.examples) or "nothing checked"
        lack = f", {count(untested, 'solver')} with no example" if untested else ""
        say(f"total: {days}, {tally}{lack}", "bold")
    for result in results:
        if result.answer and result.answer.picture and result.status != "right":
            say(f"{result.solver.title} part {result.part}:\n{indent(result.answer.picture, '  ')}")


def _tally(results: Iterable[Result]) -> str:
    """Return how many results have each status, such as "3 right, 1 wrong"."""
    in_order = sorted(results, key=lambda result: list(COLOURS).index(result.status))
    counts = Counter(map(status_words, in_order))
    return ", ".join(f"{number} {words}" for words, number in counts.items())


def _colour(results: Sequence[Result]) -> str | None:
    if any(result.failed for result in results):
        return "red"
    return "green" if results and all(r.status == "right" for r in results) else "yellow"


def _cells(job: Job) -> list[str]:
    """Return a job's row of the table."""
    solver = job.solver
    skipped = any(result.source == "file" for result in job.parts.values())
    lack = "skipped" if skipped else "no example"
    examples = paint(_tally(job.examples) or lack, _colour(job.examples))
    cells = [f"{solver.year} {solver.day:2}", one_line(solver.name), examples]
    for part in 1, 2:
        if result := job.parts.get(part):
            time = duration(result.seconds) if result.seconds else ""
            cells += [paint(short_answer(result), COLOURS[result.status]), paint(time, "dim")]
        else:
            cells += ["", ""]
    parts = list(job.parts.values())
    statuses = dict.fromkeys(map(status_words, parts))
    return [*cells, paint(", ".join(statuses), _colour(parts))]
