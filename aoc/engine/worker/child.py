"""A worker's side: it runs one task after another, and sends back what each yields."""

import atexit
import faulthandler
import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any, Protocol

READY, ITEM, DONE, INTERRUPTED = "ready", "item", "done", "interrupted"


class Channel(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def fileno(self) -> int: ...
    def close(self) -> None: ...


def serve(channel: Channel, stack_file: int, quiet: bool, parent: int) -> None:
    """After each item it waits for a word, so that a solver's prints and ours stay in order."""
    _leave_a_stack(stack_file)
    if sys.platform != "linux":  # there the kernel sees to it
        _end_with_parent(parent)
    if quiet:
        _silence()
    streams = sys.stdout, sys.stderr

    def send(word: str, item: object = None) -> None:
        for stream in (*streams, sys.stdout):
            with suppress(OSError, ValueError, AttributeError):  # closed or replaced by the solver
                stream.flush()
        channel.send((word, item))

    try:
        send(READY)
        while job := channel.recv():
            task, arguments = job
            for item in task(*arguments):
                send(ITEM, item)
                channel.recv()
            send(DONE)
    except KeyboardInterrupt:
        send(INTERRUPTED)
    except (EOFError, ConnectionError):
        return  # the parent has gone
    atexit._run_exitfuncs()
    _flush_open_files()
    send(DONE)


def _flush_open_files() -> None:
    """A worker is not shut down as Python would be, which takes long with a large memo."""
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                thing.flush()


def _leave_a_stack(file: int) -> None:
    """On a hard crash, or on the signal that stops it, write down where the solver is."""
    faulthandler.enable(file, all_threads=False)
    if sys.platform != "win32":
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        faulthandler.register(signal.SIGTERM, file, all_threads=False, chain=True)
        os.register_at_fork(after_in_child=lambda: faulthandler.unregister(signal.SIGTERM))


def _end_with_parent(pid: int) -> None:
    from threading import Thread

    import psutil

    def wait_and_end(parent: psutil.Process, own: psutil.Process) -> None:
        parent.wait()
        for process in (*own.children(recursive=True), own):
            with suppress(psutil.Error):
                process.kill()

    arguments = psutil.Process(pid), psutil.Process()
    Thread(target=wait_and_end, args=arguments, daemon=True).start()


def _silence() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    # Windows' console streams do not follow their descriptors.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.stderr = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
