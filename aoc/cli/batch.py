"""Several days, solvers or accounts: run them all, compare them, then submit."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence

from aoc import events
from aoc.cli.options import DEFAULT_TIMEOUT
from aoc.cli.request import Request
from aoc.cli.submitting import Submitter
from aoc.cli.views.output import progress
from aoc.cli.views.report import Report, short_answer
from aoc.discovery import Solver
from aoc.errors import AocError
from aoc.results import Case, Failure, Result, failed_parts
from aoc.runner import run
from aoc.site.account import Account


class Row:
    """One solver's work for one account."""

    def __init__(self, solver: Solver, account: Account | None = None) -> None:
        self.solver = solver
        self.account = account
        self.cases: list[Case] = []
        self.examples: list[Result] = []
        self.parts: dict[int, Result] = {}

    @property
    def results(self) -> list[Result]:
        return [*self.examples, *self.parts.values()]

    def add(self, results: Iterable[Result]) -> None:
        for result in results:
            if result.case.source == "example":
                self.examples.append(result)
            else:
                self.parts[result.part] = result


def add_examples(rows: Sequence[Row], request: Request) -> None:
    for row in rows:
        try:
            row.cases += request.examples(row.solver)
        except AocError as error:
            case = Case("example", "examples", "", {1: None, 2: None}, {}).only(request.part)
            row.add(failed_parts(row.solver, case, Failure("plugin", str(error))))


def add_inputs(rows: Sequence[Row], request: Request) -> None:
    """Fetch what is missing one at a time, under aocd's throttle, until a fault."""
    faults: dict[Account | None, AocError] = {}
    missing = [row for row in rows if not _is_cached(row)]
    for row in progress(missing, len(missing), "fetching"):
        solver = row.solver
        try:
            if row.account not in faults and not events.is_locked(solver.year, solver.day):
                request.real_case(solver, row.account)
        except AocError as error:
            faults[row.account] = error
    for row in rows:
        try:
            if row.account in faults and not _is_cached(row):
                raise faults[row.account]
            row.cases.append(request.real_case(row.solver, row.account))
        except AocError as error:
            case = request.blank_case(row.account)
            row.add(failed_parts(row.solver, case, Failure("fetch", str(error))))


def _is_cached(row: Row) -> bool:
    return row.account is None or row.account.has_input(row.solver.year, row.solver.day)


def solve(
    rows: Sequence[Row],
    request: Request,
    jobs: int | None,
    timeout: float | None,
    quiet: bool = False,
) -> None:
    """Several days, or one with a timeout, run in worker processes; one day runs in this one."""
    busy = [row for row in rows if row.cases]
    many = len({(row.solver.title, row.account) for row in rows}) > 1
    finished: Iterable[tuple[int, Iterable[Result]]]
    if many or timeout:
        from aoc.pool import run_jobs

        work = [(row.solver, row.cases) for row in busy]
        finished = run_jobs(
            work, jobs or os.cpu_count() or 1, timeout or DEFAULT_TIMEOUT, many or quiet
        )
        finished = progress(finished, len(work) if many else 0, " solving")
    else:
        finished = enumerate(run(row.solver, *row.cases) for row in busy)
    for index, results in finished:
        row = busy[index]
        row.add(request.judged(result, row.account) for result in results if request.shows(result))


def compare_and_submit(rows: Sequence[Row], report: Report, submitter: Submitter | None) -> None:
    days: dict[tuple[str, Account | None], list[Row]] = defaultdict(list)
    for row in rows:
        days[row.solver.title, row.account].append(row)
    for (title, account), rivals in days.items():
        if dispute := _dispute(rivals):
            report.fail(f"{title}: {dispute}" + ("; nothing was sent" if submitter else ""))
        elif submitter:
            for part in 1, 2:
                _submit(rivals, part, account, report, submitter)


def _answers(rivals: Sequence[Row], part: int) -> list[Result]:
    return [row.parts[part] for row in rivals if part in row.parts and row.parts[part].answer]


def _dispute(rivals: Sequence[Row]) -> str | None:
    for part in 1, 2:
        results = _answers(rivals, part)
        if len({result.answer.text for result in results if result.answer}) > 1:
            claims = ", ".join(f"{r.solver.name} says {short_answer(r)}" for r in results)
            return f"the solvers disagree on part {part}: {claims}"
    return None


def _submit(
    rivals: Sequence[Row], part: int, account: Account | None, report: Report, submitter: Submitter
) -> None:
    """Send the answer that the solvers agree on, and give them all its verdict."""
    results = _answers(rivals, part)
    if not results or results[0].expected is not None:
        return
    for row in rivals:
        if part in row.parts and row.parts[part].failure:
            solver = row.solver
            report.fail(f"{solver.title} part {part} not sent: {solver.name} failed; fix it first")
            return
    solvers = {result.solver for result in results}
    examples = [e for row in rivals for e in row.examples if e.failed or e.solver in solvers]
    sent = submitter.send(results[0], examples, account)
    for row in rivals:
        if row.solver in solvers:
            row.parts[part] = row.parts[part]._replace(case=sent.case, objection=sent.objection)
