"""The `aoc` command. All printing happens in this package."""

import gc


def main() -> None:
    # What the imports make is never garbage. Searching it, now and at exit, is an eighth of a run.
    gc.disable()
    from aoc.cli.program import run

    gc.freeze()
    gc.enable()
    run()
