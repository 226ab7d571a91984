"""The code inside a worker process: it runs one task after another, and sends what each yields."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from aoc.engine.worker.channel import Channel
from aoc.system import console, processes

READY, ITEM, DONE, INTERRUPTED = "ready", "item", "done", "interrupted"  # what a worker sends
CONTINUE, EXIT = "continue", "exit"  # what it receives, besides tasks


def serve(channel: Channel, handles: list[int], quiet: bool) -> None:
    """Run the tasks that arrive on the channel, until we are told to exit.

    After each item we wait for the parent, so that the solver's prints and its own stay in order.
    """
    processes.set_up_worker(handles)
    console.prepare_output()
    if quiet:
        _discard_output()
    streams = sys.stdout, sys.stderr

    def send(kind: str, item: object = None) -> None:
        for stream in (*streams, sys.stdout):
            with suppress(OSError, ValueError, AttributeError):  # the solver closed or replaced it
                stream.flush()
        channel.send((kind, item))

    try:
        send(READY)
        items: Iterator[object] = iter(())
        while (message := channel.recv()) != EXIT:
            if message != CONTINUE:
                task, arguments = message
                items = iter(task(*arguments))
            item = next(items, None)
            send(DONE if item is None else ITEM, item)
    except KeyboardInterrupt:
        send(INTERRUPTED)
    except (EOFError, ConnectionError):
        return  # the parent has gone
    atexit._run_exitfuncs()
    _flush_open_files()
    processes.kill_children()
    send(DONE)


def _flush_open_files() -> None:
    """Flush the files that the solver left open.

    Python would do so as it shuts down, but a worker skips that: it is slow with a large cache.
    """
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                thing.flush()


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    # Windows' console streams do not follow their descriptors.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.stderr = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
