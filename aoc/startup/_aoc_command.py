"""Make the command `aoc` ours, even where aocd's script of that name was installed over ours.

Python calls `take_over` as it starts, through `aoc-command.start` or, before Python 3.15, through
`aoc-command.pth`. aocd's script does `from aocd.runner import main`, so a stub of that module can
hand over to our command without importing aocd. Any other program is left alone.
"""

import os
import sys

RUNNER = "aocd.runner"


def take_over() -> None:
    if os.path.basename(sys.argv[0]) in ("aoc", "aoc.exe") and is_aocd_script(sys.argv[0]):
        from types import ModuleType

        sys.modules[RUNNER] = stub = ModuleType(RUNNER)
        vars(stub)["main"] = main


def is_aocd_script(script: str) -> bool:
    """Return whether this is aocd's script. On Windows, it is stored uncompressed in `aoc.exe`."""
    try:
        with open(script, "rb") as file:
            return f"from {RUNNER} import main".encode() in file.read()
    except OSError:
        return False


def main() -> None:
    del sys.modules[RUNNER]  # aocd needs the real module, if it is imported later
    from aoc.cli import main

    main()
