"""The code inside a worker process: it runs one task after another, and sends what each yields."""

import atexit
import faulthandler
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress

from aoc.engine.worker.channel import Channel

READY, ITEM, DONE, INTERRUPTED = "ready", "item", "done", "interrupted"  # what a worker sends
CONTINUE, EXIT = "continue", "exit"  # what it receives, besides tasks

PR_SET_CHILD_SUBREAPER = 36  # from <linux/prctl.h>


def serve(channel: Channel, stack_file: int, quiet: bool, parent: int) -> None:
    """Run the tasks that arrive on the channel, until we are told to exit.

    After each item we wait for the parent, so that the solver's prints and its own stay in order.
    """
    _write_stack_when_stopped(stack_file)
    if sys.platform == "linux":
        _adopt_orphans()
    else:
        _exit_with_parent(parent)  # on Linux, the kernel sees to this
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
    _kill_children()
    send(DONE)


def _flush_open_files() -> None:
    """Flush the files that the solver left open.

    Python would do so as it shuts down, but a worker skips that: it is slow with a large cache.
    """
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                thing.flush()


def _write_stack_when_stopped(file: int) -> None:
    """Have faulthandler write the stack on a hard crash, and on the signal that stops us."""
    faulthandler.enable(file, all_threads=False)
    if sys.platform != "win32":
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for number in signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM:
            signal.signal(number, signal.SIG_DFL)
        faulthandler.register(signal.SIGTERM, file, all_threads=False, chain=True)
        os.register_at_fork(after_in_child=lambda: faulthandler.unregister(signal.SIGTERM))


def _adopt_orphans() -> None:
    """Become the parent of every process that the solver detaches, so that it can be found."""
    import ctypes

    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _kill_children() -> None:
    """Kill the processes that the solver left running, even those in a session of their own."""
    if sys.platform != "win32":
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return  # there are none, which is usual, so we save the import of psutil
    import psutil

    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()


def _exit_with_parent(pid: int) -> None:
    """Start a thread that ends this process and its children when the parent has ended."""
    from threading import Thread

    import psutil

    def wait_and_exit(parent: psutil.Process) -> None:
        parent.wait()
        _kill_children()
        os._exit(1)

    Thread(target=wait_and_exit, args=[psutil.Process(pid)], daemon=True).start()


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    # Windows' console streams do not follow their descriptors.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.stderr = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
