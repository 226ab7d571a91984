"""The `aoc` command. All printing happens in this package."""

import gc
import sys


def main() -> None:
    # Imports make no garbage, and searching what they make, now and at exit, is an eighth of a run.
    gc.disable()
    from aoc.cli import program

    gc.freeze()
    gc.enable()
    with program.running():
        status = program.cli.main(standalone_mode=False)
        sys.exit(status if isinstance(status, int) else 0)
