"""Starting a worker's process, and ending it with all that it started.

On POSIX each has a process group of its own. `multiprocessing.Process` has none, would fix the
start method for the player's own pools, and takes a quarter of a cached run to import.
"""

import atexit
import gc
import os
import pickle
import select
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import IO, Any

from aoc.engine.worker.child import Channel, serve

LAST_WORDS = 2  # seconds to write down its stack; a process that is short of memory can stall

BOOT = """\
import os, sys
from multiprocessing.connection import Client
channel = Client(sys.argv[1])
sys.path[:], stack_path, quiet, parent = channel.recv()
from aoc.engine.worker.child import serve
serve(channel, os.open(stack_path, os.O_WRONLY), quiet, parent)
"""

alive: "set[Process]" = set()


def start(quiet: bool, spawn: bool) -> "Process":
    """A fork starts in a millisecond, but is safe only on Linux, and in a program of our own."""
    spawn = spawn or sys.platform != "linux" or os.environ.get("AOC_START_METHOD") == "spawn"
    process = Spawned(quiet) if spawn else Forked(quiet)
    alive.add(process)
    return process


def wait(processes: "Sequence[Process]", seconds: float) -> None:
    """Until one of them has something to say."""
    channels: list[Any] = [process.channel for process in processes]
    if sys.platform == "win32":
        from multiprocessing import connection

        connection.wait(channels, seconds)
    else:
        select.select(channels, [], [], seconds)


class Process:
    pid: int
    channel: Channel
    stack_file: IO[bytes]
    lifeline: int | None = None

    def status(self) -> int | None:
        """None while it runs; else its exit status, or minus the signal that ended it."""
        raise NotImplementedError

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, number)

    def stop(self) -> str:
        """End it in the middle of its work, and give its stack as faulthandler writes it."""
        import psutil

        descendants = []
        with suppress(psutil.Error):
            if self.status() is None:
                process = psutil.Process(self.pid)
                descendants = process.children(recursive=True)  # even those that left the group
                process.terminate()
                process.resume()
        deadline = monotonic() + LAST_WORDS
        while self.status() is None and monotonic() < deadline:
            sleep(0.002)
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()
        stack = (self.stack_file.read() or b"").decode(errors="replace")
        self.close()
        return stack

    def close(self) -> None:
        alive.discard(self)
        self._kill()
        self._let_go()

    def _kill(self) -> None:
        raise NotImplementedError

    def _let_go(self) -> None:
        self.channel.close()
        self.stack_file.close()
        if self.lifeline is not None:
            os.close(self.lifeline)

    def _tie(self, reader: int, writer: int) -> None:
        """Have Linux kill the whole group when the writer closes, as it does however we end."""
        import fcntl

        fcntl.fcntl(reader, fcntl.F_SETOWN, -self.pid)
        fcntl.fcntl(reader, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(reader, fcntl.F_SETFL, os.O_ASYNC)
        os.close(reader)
        self.lifeline = writer


class Forked(Process):
    def __init__(self, quiet: bool) -> None:
        down, up, lifeline = os.pipe(), os.pipe(), os.pipe()
        self.channel, theirs = Pipes(up[0], down[1]), Pipes(down[0], up[1])
        stack_reader, stack_writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self.stack_file = os.fdopen(stack_reader, "rb")
        self._status: int | None = None
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                self.channel.close()
                os.close(lifeline[1])
                for sibling in alive:
                    sibling._let_go()
                atexit._clear()
                gc.freeze()  # so that collections do not copy the parent's memory
                serve(theirs, stack_writer, quiet, os.getppid())
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            finally:
                os._exit(1)
        theirs.close()
        os.close(stack_writer)
        with suppress(ProcessLookupError):
            os.setpgid(self.pid, self.pid)
        self._tie(*lifeline)

    def status(self, wait: bool = False) -> int | None:
        if self._status is None:
            ended, status = os.waitpid(self.pid, 0 if wait else os.WNOHANG)
            self._status = os.waitstatus_to_exitcode(status) if ended else None
        return self._status

    def _kill(self) -> None:
        self.signal(signal.SIGKILL)
        if self.status() is None:
            os.kill(self.pid, signal.SIGKILL)  # it may have left its group
            self.status(wait=True)


class Spawned(Process):
    def __init__(self, quiet: bool) -> None:
        import subprocess
        from multiprocessing.connection import Listener
        from tempfile import TemporaryDirectory

        self.folder = TemporaryDirectory()
        stack_path = os.path.join(self.folder.name, "stack")
        self.stack_file = open(stack_path, "w+b")  # noqa: SIM115 - closed with the process
        lifeline = os.pipe() if sys.platform == "linux" else ()
        address = None if sys.platform == "win32" else os.path.join(self.folder.name, "socket")
        with Listener(address) as listener:
            self.popen = subprocess.Popen(
                [sys.executable, "-P", "-c", BOOT, str(listener.address)],
                pass_fds=lifeline[:1],
                process_group=None if sys.platform == "win32" else 0,
            )
            self.pid = self.popen.pid
            if lifeline:
                self._tie(*lifeline)
            self.channel = listener.accept()
        self.channel.send((sys.path, stack_path, quiet, os.getpid()))

    def status(self) -> int | None:
        return self.popen.poll()

    def _kill(self) -> None:
        if sys.platform != "win32":
            self.signal(signal.SIGKILL)
        self.popen.kill()
        self.popen.wait()

    def close(self) -> None:
        super().close()
        with suppress(OSError):  # on Windows, a child of the solver's may still hold the file
            self.folder.cleanup()


class Pipes:
    """A Channel of pickles. The two sides take turns, so at most one message is ever waiting."""

    def __init__(self, reader: int, writer: int) -> None:
        self.reader, self.writer = os.fdopen(reader, "rb"), os.fdopen(writer, "wb")

    def send(self, message: object) -> None:
        self.writer.write(pickle.dumps(message))
        self.writer.flush()

    def recv(self) -> Any:
        try:
            return pickle.load(self.reader)
        except pickle.UnpicklingError:  # cut off
            raise EOFError from None

    def poll(self) -> bool:
        return bool(select.select([self], [], [], 0)[0])

    def fileno(self) -> int:
        return self.reader.fileno()

    def close(self) -> None:
        self.reader.close()
        with suppress(BrokenPipeError):
            self.writer.close()
