"""Make the command `aoc` run our program, even if aocd's script of that name has replaced ours.

`aoc-command.pth` imports this module when Python starts, but only if the script is named `aoc`.
aocd's script runs `from aocd.runner import main`. We put a stub of that module in sys.modules,
whose `main` calls ours.
"""

import sys
from types import ModuleType

RUNNER = "aocd.runner"


def main() -> None:
    del sys.modules[RUNNER]  # aocd needs the real module, if it is imported later
    from aoc.cli import main

    main()


def is_aocd_script(script: str) -> bool:
    try:
        with open(script, "rb") as file:
            return f"from {RUNNER} import main".encode() in file.read()
    except OSError:
        return False


if is_aocd_script(sys.argv[0]):
    sys.modules[RUNNER] = stub = ModuleType(RUNNER)
    vars(stub)["main"] = main
