"""Makes the command `aoc` ours, even where aocd's script of that name was installed over it.

`aoc-command.pth` imports this as Python starts, for a script named `aoc` only. aocd's script does
`from aocd.runner import main`, so a stub of that module hands over without importing aocd.
"""

import sys
from types import ModuleType

RUNNER = "aocd.runner"


def main() -> None:
    del sys.modules[RUNNER]  # aocd imports the real one
    from aoc.cli import main

    main()


def is_aocds(script: str) -> bool:
    try:
        with open(script, "rb") as file:
            return f"from {RUNNER} import main".encode() in file.read()
    except OSError:
        return False


if is_aocds(sys.argv[0]):
    sys.modules[RUNNER] = stub = ModuleType(RUNNER)
    vars(stub)["main"] = main
