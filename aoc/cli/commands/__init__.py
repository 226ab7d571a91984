"""The built-in commands. Each reads its flags, calls the engine, and prints through a view."""

from aoc import hookimpl

NAMES = [
    "play",
    "run",
    "test",
    "submit",
    "why",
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
