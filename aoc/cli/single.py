"""One solver on one day, in this process, each line printed as soon as it is known."""

from aoc.cli.request import NO_TOKEN, Request
from aoc.cli.submitting import Submitter
from aoc.cli.views.output import note, say
from aoc.cli.views.report import Report
from aoc.discovery import LOOSE_PACKAGE, Solver
from aoc.results import Result
from aoc.runner import check_loads, run
from aoc.site.account import Account, find_account
from aoc.site.tokens import HOW_TO_SET


def run_single(
    solver: Solver, request: Request, report: Report, submitter: Submitter | None, must_send: bool
) -> None:
    cases = request.examples(solver)
    if not report.write_json:
        say(f"{solver.title} ({solver.name}, {solver.origin})", "bold")
    examples: list[Result] = []
    for case in cases:
        for result in run(solver, case):
            examples.append(result)
            report.line(result)
            report.explain(result)
            report.record(result)
        if examples[-1].failure and examples[-1].failure.kind == "plugin":
            return
    if request.file_text is not None:
        _run_real(solver, request, None, examples, report, submitter)
        return
    if not cases and solver.examples_path:
        lack = f"for part {request.part}" if request.part else "to check"
        say(f"  no example {lack}; add one to {solver.examples_path}", "yellow")
    if account := find_account():
        _run_real(solver, request, account, examples, report, submitter)
        return
    if solver.path and (request.params or not cases):  # no example would show these mistakes
        for result in check_loads(solver, request.blank_case(None)):
            report.explain(result)
            report.record(result)
    note(NO_TOKEN if cases else f"There is no token, so no input of yours; {HOW_TO_SET}.")
    if must_send:
        report.fail("nothing was sent: --submit needs a token")


def _run_real(
    solver: Solver,
    request: Request,
    account: Account | None,
    examples: list[Result],
    report: Report,
    submitter: Submitter | None,
) -> None:
    case = request.real_case(solver, account)
    was_open = not account or account.cache(solver.year, solver.day).accepted(1)
    for result in filter(request.shows, run(solver, case)):
        result = request.judged(result, account)
        report.line(result)
        report.explain(result)
        if submitter:
            result = submitter.send(result, examples, account)
        elif result.answer and result.answer.flaw and result.status == "unchecked":
            note(f"part {result.part} could not be sent: {result.answer.flaw}")
        report.record(result)
    if account and submitter and not was_open and solver.package == LOOSE_PACKAGE:
        from aoc.cli.guessing import offer_part2

        offer_part2(solver.examples_path, solver.year, solver.day, account)
