"""`aoc init`: make the current folder a workspace."""

from pathlib import Path

import click

from aoc.cli.views.output import note, say


@click.command("init", short_help="Make this folder a workspace.")
def command() -> None:
    """Make this folder a workspace: plugins/, settings, ignore rules and a GitHub workflow.

    Files that exist are only added to, and a second run changes nothing.

    \b
    Example:
      mkdir advent && cd advent && aoc init
    """
    from aoc.scaffold.workspace import WORKFLOW, init, public_source

    root = Path.cwd()
    changed = [path.relative_to(root) for path in init(root)]
    for path in changed:
        say(f"wrote {path}")
    if WORKFLOW in changed and not public_source():
        note(f"fill in AOC_SOURCE in {WORKFLOW}: this install has no public address for CI to use")
    say("next: `aoc login`, then `aoc new YEAR DAY`" if changed else "nothing to do")
