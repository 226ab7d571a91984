"""`aoc readme`: keep the table of stars, solvers and timings in the player's README."""

from pathlib import Path

import click

from aoc.cli import options
from aoc.cli.views.output import count, note, say_wrapped
from aoc.cli.views.readme import markdown
from aoc.scaffold import readme
from aoc.site.account import find_account
from aoc.solvers.catalog import Catalog
from aoc.workspace import Workspace, find_workspace


@click.command("readme", short_help="Keep a table of stars, solvers and timings in your README.")
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@options.account
def command(file: Path | None, account_name: str | None) -> None:
    """Keep a table of your stars, solvers and timings in your README, or in the Markdown FILE.

    The table covers every year. It goes between two markers, which the first run adds at the end of
    the file; you can move them. Stars come from the cache, and timings from the last `aoc bench`.
    No request is made, and no answer or input is written.

    \b
    Example:
      aoc status 2023 && aoc bench 2023 && aoc readme
    """
    workspace, account = _workspace_for(file), find_account(account_name)
    path = file or readme.find_readme(workspace.root)
    entries = list(readme.entries(Catalog(workspace), account))
    changed = readme.update(path, markdown(entries, path.absolute().parent))
    stars = sum(entry.day.stars for entry in entries)
    summary = f"{count(len(entries), 'day')}, {count(stars, 'star')}"
    say_wrapped(f"wrote {path}: {summary}" if changed else f"{path} is up to date: {summary}")
    if not (account and account.is_known):
        note("No stars or titles are known; run `aoc login`, and then `aoc status YEAR`.")


def _workspace_for(file: Path | None) -> Workspace:
    """Return the workspace that the file is in, if it is in one, or else the current workspace."""
    if file:
        workspace = find_workspace(file.resolve().parent)
        if workspace.plugins.is_dir() or workspace.tables:
            return workspace
    return find_workspace()
