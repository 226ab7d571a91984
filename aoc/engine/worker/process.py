"""Start a worker's process, and end it together with every process that it started.

On POSIX, each worker has a process group of its own. We do not use `multiprocessing.Process`,
because it has no such group, would fix the start method for the player's own pools, and takes a
quarter of a cached run to import.
"""

import atexit
import gc
import os
import select
import signal
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import IO, TYPE_CHECKING, Any

from aoc.engine.worker.channel import Channel, PipeChannel
from aoc.engine.worker.child import serve

if TYPE_CHECKING:
    import psutil

STACK_SECONDS = 2  # for a worker to write its stack; one that is short of memory can stall

SPAWNED_MAIN = """\
import os, sys
from multiprocessing import connection
channel = getattr(connection, sys.argv[1])(int(sys.argv[2]))
sys.path[:], stack_path, quiet, parent = channel.recv()
from aoc.engine.worker.child import serve
serve(channel, os.open(stack_path, os.O_WRONLY), quiet, parent)
"""

running: "set[Process]" = set()


def start_process(quiet: bool, spawn: bool) -> "Process":
    """Start a worker's process.

    A fork takes a millisecond, but it is safe only on Linux, and only in a program of our own.
    """
    spawn = spawn or sys.platform != "linux" or os.environ.get("AOC_START_METHOD") == "spawn"
    process = SpawnedProcess(quiet) if spawn else ForkedProcess(quiet)
    running.add(process)
    return process


def wait_for_message(processes: "Sequence[Process]", seconds: float) -> None:
    """Wait until one of the processes has sent a message, or the time has passed."""
    channels: list[Any] = [process.channel for process in processes]
    if sys.platform == "win32":
        from multiprocessing import connection

        connection.wait(channels, seconds)
    else:
        select.select(channels, [], [], seconds)


class Process:
    """What a forked and a spawned worker process have in common."""

    pid: int
    channel: Channel
    stack_file: IO[bytes]  # where faulthandler writes the worker's stack
    kill_pipe: int | None = None  # when this closes, Linux kills the worker's process group

    def status(self) -> int | None:
        """Return the exit status, minus the signal that ended it, or None while it runs."""
        raise NotImplementedError

    def signal(self, number: int) -> None:
        """Send a signal to the whole process group."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, number)

    def stop(self, known_children: "Iterable[psutil.Process]") -> str:
        """End the process in the middle of its work, and return its stack as text.

        If it has died already, its children can no longer be listed. `known_children` are those
        that were seen while it ran.
        """
        import psutil

        descendants = list(known_children)
        with suppress(psutil.Error):
            if self.status() is None:
                process = psutil.Process(self.pid)
                descendants += process.children(recursive=True)  # even those that left the group
                process.terminate()
                process.resume()
        deadline = monotonic() + STACK_SECONDS
        while self.status() is None and monotonic() < deadline:
            sleep(0.002)
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()
        stack = (self.stack_file.read() or b"").decode(errors="replace")
        self.close()
        return stack

    def close(self) -> None:
        running.discard(self)
        self._kill()
        self._close_files()

    def _kill(self) -> None:
        raise NotImplementedError

    def _close_files(self) -> None:
        self.channel.close()
        self.stack_file.close()
        if self.kill_pipe is not None:
            os.close(self.kill_pipe)

    def _kill_group_when_we_end(self, reader: int, writer: int) -> None:
        """Have Linux kill the worker's group when this pipe closes, as it does however we end."""
        import fcntl

        fcntl.fcntl(reader, fcntl.F_SETOWN, -self.pid)
        fcntl.fcntl(reader, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(reader, fcntl.F_SETFL, os.O_ASYNC)
        os.close(reader)
        self.kill_pipe = writer


class ForkedProcess(Process):
    def __init__(self, quiet: bool) -> None:
        import ctypes  # noqa: F401 - every fork needs it, so it is imported once, here

        down, up, kill_pipe = os.pipe(), os.pipe(), os.pipe()
        self.channel, their_channel = PipeChannel(up[0], down[1]), PipeChannel(down[0], up[1])
        stack_reader, stack_writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self.stack_file = os.fdopen(stack_reader, "rb")
        self._status: int | None = None
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                self.channel.close()
                os.close(kill_pipe[1])
                for sibling in running:
                    sibling._close_files()
                atexit._clear()
                gc.freeze()  # so that garbage collection does not copy the parent's memory
                serve(their_channel, stack_writer, quiet, os.getppid())
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            finally:
                os._exit(1)
        their_channel.close()
        os.close(stack_writer)
        with suppress(ProcessLookupError):
            os.setpgid(self.pid, self.pid)
        self._kill_group_when_we_end(*kill_pipe)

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


class SpawnedProcess(Process):
    """A new Python. It inherits its end of the channel, so we notice at once if it cannot start."""

    def __init__(self, quiet: bool) -> None:
        import subprocess
        from multiprocessing.connection import Pipe
        from tempfile import TemporaryDirectory

        self.channel, their_channel = Pipe()
        handle, kind = their_channel.fileno(), type(their_channel).__name__
        command = [sys.executable or "", "-P", "-c", SPAWNED_MAIN, kind, str(handle)]
        with their_channel:
            if sys.platform == "win32":
                os.set_handle_inheritable(handle, True)
                inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})
                self.popen = subprocess.Popen(command, startupinfo=inherited)
                self.pid = self.popen.pid
            else:
                kill_pipe = os.pipe() if sys.platform == "linux" else ()
                files = [handle, *kill_pipe[:1]]
                self.popen = subprocess.Popen(command, pass_fds=files, process_group=0)
                self.pid = self.popen.pid
                if kill_pipe:
                    self._kill_group_when_we_end(*kill_pipe)
        self.folder = TemporaryDirectory()
        stack_path = os.path.join(self.folder.name, "stack")
        self.stack_file = open(stack_path, "w+b")  # noqa: SIM115 - closed with the process
        with suppress(OSError):  # it has died, which the first attempt to receive finds out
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
