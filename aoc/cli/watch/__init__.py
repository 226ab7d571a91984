"""`--watch`: a run after each save. The player's code is only ever imported by workers."""

import os
import sys
from contextlib import ExitStack

from aoc.cli.views.keys import keyboard
from aoc.cli.views.output import note
from aoc.cli.watch.loop import Watch, Work
from aoc.cli.watch.race import Race

__all__ = ["Work", "keep_running"]


def keep_running(work: Work, as_json: bool) -> int:
    """Until Ctrl-C or q. A terminal gets a screen and keys; anything else, each run's lines."""
    try:
        with ExitStack() as stack:
            if sys.stdout.isatty() and not as_json and os.environ.get("TERM") != "dumb":
                keys = stack.enter_context(keyboard())
                if keys.terminal is not None:
                    Race(work, keys).forever()
                where = "on Windows" if sys.platform == "win32" else "in the background"
                note(f"--watch has no keys {where}; `aoc submit VALUE` sends an answer")
            Watch(work, as_json).forever()
    except KeyboardInterrupt as interrupt:
        if interrupt.args:
            note(f"interrupted: {interrupt}")
    return 0
