"""`--watch`: run again after each save. Only the workers ever import the player's code."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from aoc.cli.views.keys import keyboard
from aoc.cli.views.output import note
from aoc.cli.watch.interactive import InteractiveWatch
from aoc.cli.watch.loop import PlainWatch, WatchOptions

__all__ = ["WatchOptions", "open_watch"]


@contextmanager
def open_watch(options: WatchOptions, as_json: bool) -> Iterator[PlainWatch | InteractiveWatch]:
    """Yield the watch that suits the output: one with keys on a terminal, and otherwise plain.

    Ctrl-C is the normal way to end a watch, so it is not passed on as an error.
    """
    try:
        with ExitStack() as stack:
            if sys.stdout.isatty() and not as_json and os.environ.get("TERM") != "dumb":
                keys = stack.enter_context(keyboard())
                if keys.terminal is not None:
                    yield InteractiveWatch(options, keys)
                    return
                note("--watch has no keys in the background; `aoc submit VALUE` sends an answer")
            yield PlainWatch(options, as_json)
    except KeyboardInterrupt as interrupt:
        if interrupt.args:
            note(f"interrupted: {interrupt}")
