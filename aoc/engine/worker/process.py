"""Start a worker's process, and end it together with every process that it started.

We do not use `multiprocessing.Process`, because it cannot end a process's children, would fix the
start method for the player's own pools, and takes a quarter of a cached run to import.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import TYPE_CHECKING

from aoc.engine.worker.channel import Channel, PipeChannel
from aoc.engine.worker.child import serve
from aoc.system import processes

if TYPE_CHECKING:
    import psutil

STACK_SECONDS = 2  # for a worker to write its stack; one that is short of memory can stall

SPAWNED_MAIN = """\
import sys
from multiprocessing import connection
channel = getattr(connection, sys.argv[1])(int(sys.argv[2]))
sys.path[:], handles, quiet = channel.recv()
from aoc.engine.worker.child import serve
serve(channel, handles, quiet)
"""

_channels: set[Channel] = set()  # those of all workers, which a new fork must close


class Process:
    """A worker's process, and our channel to it.

    A fork takes a millisecond, but it is safe only on Linux, and only in a program of our own.
    Otherwise the worker is a new Python.
    """

    channel: Channel
    group: processes.Group

    def __init__(self, quiet: bool, spawn: bool) -> None:
        if spawn or not processes.fork or os.environ.get("AOC_START_METHOD") == "spawn":
            self._spawn(quiet)
        else:
            self._fork(quiet)
        _channels.add(self.channel)

    def _fork(self, quiet: bool) -> None:
        def main(handles: list[int]) -> None:
            for channel in self.channel, *_channels:
                channel.close()
            serve(their_channel, handles, quiet)

        assert processes.fork
        down, up = os.pipe(), os.pipe()
        self.channel, their_channel = PipeChannel(up[0], down[1]), PipeChannel(down[0], up[1])
        self.group = processes.fork(main)
        their_channel.close()

    def _spawn(self, quiet: bool) -> None:
        """The new Python inherits its end of the channel, so we notice if it cannot start."""
        from multiprocessing.connection import Pipe

        self.channel, their_channel = Pipe()
        with their_channel:
            handle, kind = their_channel.fileno(), type(their_channel).__name__
            group = processes.SpawnedGroup(["-P", "-c", SPAWNED_MAIN, kind, str(handle)], handle)
        self.group = group
        with suppress(OSError):  # it has died, which the first attempt to receive finds out
            self.channel.send((sys.path, group.handles, quiet))

    def has_message(self) -> bool:
        """Return whether receiving would not block, which is also so once the worker has gone."""
        try:
            return self.channel.poll()
        except OSError:  # Windows reports a closed pipe in this way
            return True

    def stop(self, known_children: "Iterable[psutil.Process]") -> str:
        """End the process in the middle of its work, and return its stack as text.

        If it has died already, its children can no longer be listed. `known_children` are those
        that were seen while it ran.
        """
        import psutil

        descendants = list(known_children)
        if self.group.status() is None:
            with suppress(psutil.Error):  # this also finds those that left the group
                descendants += psutil.Process(self.group.pid).children(recursive=True)
            self.group.ask_for_stack()
        deadline = monotonic() + STACK_SECONDS
        while self.group.status() is None and monotonic() < deadline:
            sleep(0.002)
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()
        stack = self.group.read_stack().decode(errors="replace")
        self.close()
        return stack

    def close(self) -> None:
        _channels.discard(self.channel)
        self.group.close()
        self.channel.close()


def wait_for_message(workers: Sequence[Process], seconds: float) -> None:
    """Wait until one of the processes has sent a message, or the time has passed."""
    processes.wait_for_channels([worker.channel for worker in workers], seconds)
