"""The built-in commands, a file each: flags in, one call, a view out."""

from aoc import hookimpl

NAMES = [
    "play",
    "run",
    "test",
    "submit",
    "shrink",
    "hint",
    "compare",
    "list",
    "init",
    "login",
    "new",
    "example",
    "fetch",
    "read",
    "status",
    "leaderboard",
    "readme",
    "show",
    "bench",
]


@hookimpl
def aoc_commands() -> dict[str, str]:
    return {name: f"{__name__}.{name}:command" for name in NAMES}
