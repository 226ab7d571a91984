"""`aoc run`: check the examples, solve the input, and submit."""

from collections.abc import Sequence
from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.choice import Selection
from aoc.cli.views.report import Report
from aoc.engine.pipeline import Pipeline
from aoc.engine.plan import Plan
from aoc.engine.worker import Limits, is_debugger_running
from aoc.site.account import Account, all_accounts, find_account


@click.command("run", short_help="Check the examples, solve your input, and submit.")
@options.year_or_file
@options.any_days
@click.option("--all", "all_days", is_flag=True, help="Every day that has a solver.")
@options.part
@options.input_file
@options.params
@options.solvers
@options.all_solvers
@click.option("--submit/--no-submit", default=None, help="Send the answers of unsolved parts.")
@options.force
@options.no_wait
@click.option(
    "--check", is_flag=True, help="Fetch your accepted answers from the site. Never submits."
)
@click.option("--watch", is_flag=True, help="Run again on every save. Only a key submits.")
@options.timeout
@options.memory
@options.jobs
@options.account
@click.option(
    "--all-accounts", "everyone", is_flag=True, help="Check every account in aocd's tokens.json."
)
@options.as_json
def command(
    year: int | Path | None,
    days: list[int],
    all_days: bool,
    part: int | None,
    input_file: str | None,
    params: dict[str, str],
    names: Sequence[str],
    all_solvers: bool,
    submit: bool | None,
    force: bool,
    no_wait: bool,
    check: bool,
    watch: bool,
    timeout: float | None,
    memory: int | None,
    jobs: int | None,
    account_name: str | None,
    everyone: bool,
    as_json: bool,
) -> int:
    """Check a day's examples, then solve your input.

    With no day, it runs the one that you edited last. The path of a day's file names it too.

    \b
    Examples:
      aoc run 2023 10 --submit
      aoc run --watch
      aoc run 2023 1-5 10
    """
    selection = Selection(year, days, names, all_solvers, all_days)
    many, has_file = selection.is_many, input_file is not None
    for is_conflict, message in [
        (all_days and year, "--all runs every year; give it or a year, not both"),
        (many and (has_file or params), "--input and --param are for one day; name a single day"),
        (has_file and everyone, "--input replaces the accounts' inputs; leave one flag out"),
        (everyone and account_name, "--account picks one account; leave out --all-accounts"),
        (watch and submit, "--watch never submits by itself; leave --submit out, and press s"),
        (watch and input_file == "-", "--watch cannot read standard input again; give a file"),
        (check and submit, "--check never submits; leave one flag out"),
        (check and (has_file or params), "--check is for your own input; leave one flag out"),
    ]:
        if is_conflict:
            raise click.UsageError(message)
    limits = Limits(timeout, memory)
    plan = Plan(part, None, params, check=check, force=force, wait=not no_wait)
    plan = plan._replace(limits=limits, jobs=jobs)

    def accounts() -> list[Account]:
        if has_file or everyone:
            return [] if has_file else all_accounts()
        return [account] if (account := find_account(account_name)) else []

    if watch:
        from aoc.cli.watch import WatchOptions, open_watch

        with open_watch(WatchOptions(selection, plan, accounts, input_file), as_json) as loop:
            loop.run()
        return 0

    may_submit_by_setting = not (many or everyone or has_file or params or check)
    plan = plan._replace(
        text=options.read_input(input_file),
        submit=may_submit_by_setting and selection.workspace.submit if submit is None else submit,
        in_process=is_debugger_running() and not many and limits == Limits(),
    )
    report = Report(as_json, plan, as_table=many or all_solvers or everyone or len(names) > 1)
    done = Pipeline(plan, report).run(selection.solvers(report.fail), accounts())
    report.finish(done)
    if not has_file and not done[0].account:
        report.no_token(done, "--submit" if submit else "--check" if check else None)
    return report.status(done)
