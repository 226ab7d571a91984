"""Worker processes on Linux and macOS. Each has a process group of its own, and ends with it."""

import atexit
import faulthandler
import fcntl
import gc
import os
import select
import signal
import sys
import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    import psutil

assert sys.platform != "win32"  # tells mypy to skip this file there

PR_SET_CHILD_SUBREAPER = 36  # from <linux/prctl.h>

_groups: "set[Group]" = set()
_suspend_contexts: list[Callable[[], AbstractContextManager[object]]] = []


class Group:
    """A worker's process, together with the processes that it starts."""

    pid: int
    _stack_file: IO[bytes]  # where faulthandler writes the worker's stack
    _kill_pipe: IO[bytes]  # when this closes, as it does however we end, the group is killed

    def status(self, wait: bool = False) -> int | None:
        """Return the exit status, or minus the signal that ended it, or None while it runs."""
        raise NotImplementedError

    def ask_for_stack(self) -> None:
        """Make the worker write its stack and end."""
        os.kill(self.pid, signal.SIGTERM)
        os.kill(self.pid, signal.SIGCONT)

    def read_stack(self) -> bytes:
        if self._stack_file.seekable():
            self._stack_file.seek(0)
        return self._stack_file.read() or b""

    def wants_terminal(self) -> bool:
        """Return whether the system has suspended the worker for using a terminal that is ours."""
        import psutil

        if psutil.Process(self.pid).status() != psutil.STATUS_STOPPED:
            return False
        with suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) in (os.getpgrp(), self.pid)
        return False

    @contextmanager
    def given_terminal(self) -> Iterator[None]:
        """Make the group the terminal's foreground job, as a shell does. Call `resume` next.

        The terminal's settings are restored too, as a worker can be killed while echo is off.
        """
        with open("/dev/tty", "rb", buffering=0) as terminal:
            settings = termios.tcgetattr(terminal)
            os.tcsetpgrp(terminal.fileno(), self.pid)
            try:
                yield
            finally:
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
                with suppress(OSError, termios.error):  # it has closed
                    os.tcsetpgrp(terminal.fileno(), os.getpgrp())
                    termios.tcsetattr(terminal, termios.TCSANOW, settings)
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def close(self) -> None:
        """Kill the whole group, and wait for the worker to end."""
        _groups.discard(self)
        self._signal(signal.SIGKILL)
        if self.status() is None:
            os.kill(self.pid, signal.SIGKILL)  # it may have left its group
            self.status(wait=True)
        self._close_files()

    def _close_files(self) -> None:
        self._stack_file.close()
        self._kill_pipe.close()

    def _signal(self, number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS raises the latter for a zombie
            os.killpg(self.pid, number)


class SpawnedGroup(Group):
    """A new Python with these arguments, which inherits the file descriptor `channel`."""

    def __init__(self, arguments: Sequence[str], channel: int) -> None:
        from subprocess import DEVNULL, PIPE, Popen
        from tempfile import TemporaryFile

        self._stack_file = TemporaryFile(buffering=0)  # noqa: SIM115 - closed with the group
        self.handles = [self._stack_file.fileno()]  # for `set_up_worker`
        command = [sys.executable or "", *arguments]
        self._popen = Popen(command, pass_fds=[channel, *self.handles], process_group=0)
        self.pid = self._popen.pid
        # A thread of the worker could not do this while the solver is stuck in C code.
        guard = ["/bin/sh", "-c", f"read line; kill -s KILL -- -{self.pid}"]
        self._guard = Popen(guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
        assert self._guard.stdin
        self._kill_pipe = self._guard.stdin
        _groups.add(self)

    def status(self, wait: bool = False) -> int | None:
        return self._popen.wait() if wait else self._popen.poll()

    def close(self) -> None:
        self._guard.kill()
        self._guard.wait()
        super().close()


class ForkedGroup(Group):
    """A fork of this process, which calls `main` with the handles for `set_up_worker`."""

    def __init__(self, main: Callable[[list[int]], None]) -> None:
        _prctl()  # every fork needs it, so it is loaded once, here
        stack_reader, stack_writer = os.pipe()
        kill_reader, kill_writer = os.pipe()
        for end in stack_reader, stack_writer:
            os.set_blocking(end, False)
        self._stack_file = os.fdopen(stack_reader, "rb")
        self._kill_pipe = os.fdopen(kill_writer, "wb")
        self._status: int | None = None
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                for group in self, *_groups:
                    group._close_files()
                atexit._clear()
                gc.freeze()  # so that garbage collection does not copy the parent's memory
                main([stack_writer])
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            finally:
                os._exit(1)
        with suppress(ProcessLookupError):
            os.setpgid(self.pid, self.pid)
        # Linux now sends SIGKILL to the group when the pipe closes. The fork keeps it open to read.
        fcntl.fcntl(kill_reader, fcntl.F_SETOWN, -self.pid)
        fcntl.fcntl(kill_reader, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(kill_reader, fcntl.F_SETFL, os.O_ASYNC)
        os.close(kill_reader)
        os.close(stack_writer)
        _groups.add(self)

    def status(self, wait: bool = False) -> int | None:
        if self._status is None:
            ended, status = os.waitpid(self.pid, 0 if wait else os.WNOHANG)
            self._status = os.waitstatus_to_exitcode(status) if ended else None
        return self._status


# On macOS, a fork can crash in the system's libraries.
fork = ForkedGroup if sys.platform == "linux" else None


def wait_for_channels(channels: Sequence[Any], seconds: float) -> None:
    """Wait until one of the channels has a message, or the time has passed."""
    select.select(channels, [], [], seconds)


def memory_of_child(child: "psutil.Process") -> int:
    """Return the bytes that a process which a solver started adds to the solver's own."""
    if sys.platform == "linux":  # a fork shares pages with its parent, so only its own count
        return child.memory_full_info().uss
    return child.memory_info().rss  # macOS shows no more of another process


def describe_exit(status: int) -> str:
    """Return words such as "exit status 1" or "Segmentation fault"."""
    if status >= 0:
        return f"exit status {status}"
    return str(signal.strsignal(-status)).partition(":")[0]  # macOS adds the signal's number


# Signals to the command


def handle_signals() -> None:
    """Treat `kill` and a closed terminal like Ctrl-C, and pass Ctrl-Z on to the workers."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.signal(signal.SIGTSTP, _suspend)
    if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # it is ignored under nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)


@contextmanager
def around_ctrl_z(context: Callable[[], AbstractContextManager[object]]) -> Iterator[None]:
    """During the `with` block, enter this context on Ctrl-Z, and leave it on `fg`."""
    _suspend_contexts.append(context)
    try:
        yield
    finally:
        _suspend_contexts.pop()


def _suspend(*_: object) -> None:
    with ExitStack() as stack:
        for context in _suspend_contexts:
            stack.enter_context(context())
        for group in _groups:
            group._signal(signal.SIGSTOP)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, _suspend)
    for group in _groups:
        group.resume()


# Inside a worker


def set_up_worker(handles: Sequence[int]) -> None:
    """Have faulthandler write the stack on a hard crash, and on the signal that stops us."""
    [stack_file] = handles
    faulthandler.enable(stack_file, all_threads=False)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM:
        signal.signal(number, signal.SIG_DFL)
    faulthandler.register(signal.SIGTERM, stack_file, all_threads=False, chain=True)
    os.register_at_fork(after_in_child=lambda: faulthandler.unregister(signal.SIGTERM))
    if sys.platform == "linux":
        # Become the parent of every process that the solver detaches, so that it can be found.
        _prctl()(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


@cache
def _prctl() -> Callable[..., int]:
    """Return Linux's prctl function, which the standard library does not wrap."""
    import ctypes

    return ctypes.CDLL(None).prctl


def kill_children() -> None:
    """Kill the processes that the solver left running, even those that left the group."""
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return  # there are none, which is usual, so we save the import of psutil
    import psutil

    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
