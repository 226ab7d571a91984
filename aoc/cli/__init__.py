"""The `aoc` command. All printing happens in this package."""


def main() -> None:
    from aoc.cli.program import run

    run()
