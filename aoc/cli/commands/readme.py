"""`aoc readme`: keep the table of stars, solvers and timings in the player's README."""

from pathlib import Path

import click

from aoc.cli.views.output import count, note, say
from aoc.cli.views.readme import markdown
from aoc.scaffold import readme
from aoc.site.account import find_account
from aoc.solvers.catalog import Catalog
from aoc.workspace import find_workspace


@click.command("readme", short_help="Keep a table of stars, solvers and timings in your README.")
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
def command(file: Path | None) -> None:
    """Keep a table of your stars, solvers and timings in FILE, or the workspace's README.md.

    It goes between two markers, which the first run adds at the end, and which you may move.
    The stars are those in the cache, and the timings those that `aoc bench` last measured.
    It makes no request, and writes no answer or input.

    \b
    Example:
      aoc status 2023 && aoc bench 2023 && aoc readme
    """
    workspace, account = find_workspace(), find_account()
    path = file or workspace.root / "README.md"
    entries = list(readme.entries(Catalog(workspace), account))
    changed = readme.update(path, markdown(entries, path.absolute().parent))
    stars = sum(entry.day.stars for entry in entries)
    holds = f"{count(len(entries), 'day')}, {count(stars, 'star')}"
    say(f"wrote {path}: {holds}" if changed else f"{path} is up to date: {holds}")
    if not (account and account.is_known):
        note("No stars or titles are known; run `aoc login`, and then `aoc status YEAR`.")
