"""`aoc run`: from its flags to the kind of run that they mean."""

from collections.abc import Sequence

import click

from aoc.cli import options
from aoc.cli.request import NO_TOKEN, Request
from aoc.cli.selection import day_solvers, many_solvers
from aoc.cli.single import run_single
from aoc.cli.submitting import Submitter
from aoc.cli.views.output import note
from aoc.cli.views.report import Report
from aoc.discovery import Catalog, Solver
from aoc.site.account import Account, all_accounts, find_account
from aoc.workspace import find_workspace


@click.command("run", short_help="Check the examples, solve your input, and submit.")
@options.any_year
@options.any_days
@click.option("--all", "all_days", is_flag=True, help="Every day that has a solver.")
@options.part
@options.input_file
@options.params
@options.solvers
@options.all_solvers
@click.option("--submit/--no-submit", default=None, help="Send the answers of unsolved parts.")
@click.option("--no-wait", is_flag=True, help="Exit 1 on a cooldown, in place of waiting.")
@click.option("--watch", is_flag=True, help="Run again on every save. Never submits.")
@options.timeout
@options.jobs
@click.option("--all-accounts", is_flag=True, help="Check every account in aocd's tokens.json.")
@options.as_json
def command(
    year: int | None,
    days: list[int],
    all_days: bool,
    part: int | None,
    input_file: str | None,
    params: dict[str, str],
    names: Sequence[str],
    all_solvers: bool,
    submit: bool | None,
    no_wait: bool,
    watch: bool,
    timeout: float | None,
    jobs: int | None,
    all_accounts: bool,
    as_json: bool,
) -> int:
    """Check a day's examples, then solve your input.

    With no day, it runs the one that you edited last.

    \b
    Examples:
      aoc run 2023 10 --submit
      aoc run --watch
      aoc run 2023 1-5 10
    """
    many = all_days or (year is not None and len(days) != 1)
    has_file = input_file is not None
    for is_clash, message in [
        (all_days and year, "--all runs every year; give it or a year, not both"),
        (many and (has_file or params), "--input and --param are for one day; name a single day"),
        (has_file and all_accounts, "--input replaces the accounts' inputs; leave one flag out"),
        (watch and submit, "--watch never submits; stop it, then use `aoc run --submit`"),
        (watch and input_file == "-", "--watch cannot read standard input again; give a file"),
    ]:
        if is_clash:
            raise click.UsageError(message)
    catalog = Catalog(find_workspace())
    if watch:
        from aoc.cli.watch import watch_and_run

        return watch_and_run(catalog, click.get_current_context().params)

    report = Report(as_json)
    if many:
        solvers = many_solvers(catalog, year, days, names, all_solvers, report)
    elif year:
        solvers = day_solvers(catalog, year, days[0], names, all_solvers)
    else:
        year, day, edited = catalog.last_edited()
        names = names or ([edited] if edited else [])
        solvers = day_solvers(catalog, year, day, names, all_solvers)

    request = Request(part, options.read_input(input_file), params)
    by_setting = catalog.workspace.submit and not (many or all_accounts or has_file or params)
    submitter = Submitter(report, no_wait) if (by_setting if submit is None else submit) else None
    if many or len(solvers) > 1 or all_solvers or all_accounts or timeout:
        accounts = _accounts(all_accounts, has_file)
        _run_batch(solvers, accounts, request, report, submitter, jobs, timeout)
        if not accounts and submit:
            report.fail("nothing was sent: --submit needs a token")
    else:
        run_single(solvers[0], request, report, submitter, must_send=bool(submit))
    return int(report.failed)


def _accounts(every: bool, has_file: bool) -> Sequence[Account | None]:
    """Whose inputs to run: None stands for the file, and with no token there is nobody."""
    if has_file:
        return [None]
    if every:
        return all_accounts()
    return [account] if (account := find_account()) else []


def _run_batch(
    solvers: Sequence[Solver],
    accounts: Sequence[Account | None],
    request: Request,
    report: Report,
    submitter: Submitter | None,
    jobs: int | None,
    timeout: float | None,
) -> None:
    from aoc.cli import batch
    from aoc.cli.views import summary

    rows = [batch.Row(solver, account) for solver in solvers for account in accounts or [None]]
    batch.add_examples(rows, request)
    if accounts:
        batch.add_inputs(rows, request)
    batch.solve(rows, request, jobs, timeout)
    batch.compare_and_submit(rows, report, submitter)
    if not report.write_json:
        summary.show_table(rows)
    summary.finish(rows, report)
    if not accounts:
        note(NO_TOKEN)
