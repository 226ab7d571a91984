"""Worker processes on Windows. Each is in a job object of its own, and ends with it.

Windows has no signal that interrupts another process, so we and a worker share two events: one
asks the worker for its stack, and the other tells us that it is reading the console.
"""

import builtins
import ctypes
import faulthandler
import msvcrt
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from ctypes import byref, c_size_t, c_void_p, wintypes
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import psutil

assert sys.platform == "win32"  # tells mypy to skip this file elsewhere

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
kernel32.CreateEventW.restype = kernel32.CreateJobObjectW.restype = c_void_p
kernel32.OpenProcess.restype = c_void_p

EXIT_SECONDS = 2  # for the processes of a job to end, once they are killed

JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION, ACTIVE_PROCESSES = 1, 10
JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
PROCESS_TERMINATE, PROCESS_SET_QUOTA = 0x1, 0x100
SEM_NOGPFAULTERRORBOX = 0x2
WT_EXECUTEONLYONCE, INFINITE = 0x8, -1
CRASHES = {0xC0000005: "Segmentation fault", 0xC00000FD: "Stack overflow"}


class JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("other_basic_limits", c_size_t * 4),
        ("classes", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", c_size_t * 4),
    )


class Group:
    """A worker's process, together with the processes that it starts.

    The worker is a new Python with these arguments, which inherits the handle `channel`.
    """

    def __init__(self, arguments: Sequence[str], channel: int) -> None:
        import subprocess
        from tempfile import TemporaryFile

        self._stack_file = TemporaryFile(buffering=0)  # noqa: SIM115 - closed with the group
        self._stack_wanted = kernel32.CreateEventW(None, False, False, None)
        self._console_wanted = kernel32.CreateEventW(None, False, False, None)
        stack_handle = msvcrt.get_osfhandle(self._stack_file.fileno())
        self.handles = [stack_handle, self._stack_wanted, self._console_wanted]
        inherited = [channel, *self.handles]
        for handle in inherited:
            os.set_handle_inheritable(handle, True)
        python, env = _python_without_launcher()
        self._popen = subprocess.Popen(
            [python, *arguments],
            env=env,
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": inherited}),
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,  # Ctrl-C is for us alone
        )
        self.pid = self._popen.pid
        self._job = _job_of(self.pid)  # in time, as the worker starts nothing before its first task

    def status(self) -> int | None:
        """Return the exit status, or None while it runs."""
        return self._popen.poll()

    def ask_for_stack(self) -> None:
        """Make the worker write its stack and end."""
        kernel32.SetEvent(c_void_p(self._stack_wanted))

    def read_stack(self) -> bytes:
        self._stack_file.seek(0)
        return self._stack_file.read()

    def wants_terminal(self) -> bool:
        """Return whether the worker has begun to read the console since the last call."""
        return bool(kernel32.WaitForSingleObject(c_void_p(self._console_wanted), 0) == 0)

    def given_terminal(self) -> AbstractContextManager[None]:
        """Do nothing, as every process may read its console."""
        return nullcontext()

    def resume(self) -> None:
        """Do nothing, as a worker is never suspended."""

    def close(self) -> None:
        """Kill the whole job, wait for its processes to end, and remove their temporary folders."""
        from aoc.system.scratch import remove_scratch_folders

        kernel32.TerminateJobObject(c_void_p(self._job), 1)
        self._popen.kill()
        self._popen.wait()
        deadline = time.monotonic() + EXIT_SECONDS
        while _count_processes(self._job) and time.monotonic() < deadline:
            time.sleep(0.002)
        for handle in self._job, self._stack_wanted, self._console_wanted:
            kernel32.CloseHandle(c_void_p(handle))
        self._stack_file.close()
        remove_scratch_folders(self.pid)


SpawnedGroup = Group
fork: Callable[[Callable[[list[int]], None]], Group] | None = None


def _python_without_launcher() -> tuple[str, dict[str, str] | None]:
    """Return the Python to start, and its environment, in the way that `multiprocessing` does.

    A virtual environment's python.exe only starts the real one, whose pid we need.
    """
    if sys.prefix == sys.base_prefix or not os.path.isfile(sys.executable or ""):
        return sys.executable or "", None
    return vars(sys)["_base_executable"], {**os.environ, "__PYVENV_LAUNCHER__": sys.executable}


def _job_of(pid: int) -> int:
    """Put a process in a new job. Closing the job's handle kills it, however we end."""
    job: int = kernel32.CreateJobObjectW(None, None)
    limits = JobLimits(flags=JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE)
    kernel32.SetInformationJobObject(
        c_void_p(job), JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, byref(limits), ctypes.sizeof(limits)
    )
    process = c_void_p(kernel32.OpenProcess(PROCESS_TERMINATE | PROCESS_SET_QUOTA, False, pid))
    kernel32.AssignProcessToJobObject(c_void_p(job), process)
    kernel32.CloseHandle(process)
    return job


def _count_processes(job: int) -> int:
    counters = (wintypes.DWORD * 12)()
    kind, size = JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION, ctypes.sizeof(counters)
    kernel32.QueryInformationJobObject(c_void_p(job), kind, counters, size, None)
    return int(counters[ACTIVE_PROCESSES])


def wait_for_channels(channels: Sequence[Any], seconds: float) -> None:
    """Wait until one of the channels has a message, or the time has passed."""
    from multiprocessing import connection

    connection.wait(channels[:60], seconds)  # Windows can wait for at most 63 things at once


def memory_of_child(child: "psutil.Process") -> int:
    """Return the bytes that a process which a solver started adds to the solver's own."""
    return child.memory_info().rss


def describe_exit(status: int) -> str:
    """Return words such as "exit status 1" or "Segmentation fault"."""
    return CRASHES.get(status, f"exit status {status if status < 2**16 else hex(status)}")


# Signals to the command


def handle_signals() -> None:
    """Treat Ctrl-Break like Ctrl-C."""
    signal.signal(signal.SIGBREAK, signal.default_int_handler)


def around_ctrl_z(
    context: Callable[[], AbstractContextManager[object]],
) -> AbstractContextManager[None]:
    """Do nothing, as Ctrl-Z suspends no program on Windows."""
    return nullcontext()


# Inside a worker


def set_up_worker(handles: Sequence[int]) -> None:
    """Have the stack written on a hard crash or when it is asked for, and report each prompt."""
    stack_file, stack_wanted, console_wanted = handles
    kernel32.SetErrorMode(SEM_NOGPFAULTERRORBOX)  # a crash opens no dialog, and ends at once
    faulthandler.enable(msvcrt.open_osfhandle(stack_file, os.O_WRONLY), all_threads=True)
    # When the event is set, a thread of the system calls C's `raise(SIGABRT)`, which faulthandler
    # handles. A thread of Python's could not run while the solver is stuck in C code.
    raise_signal, abort = ctypes.CDLL("ucrtbase")["raise"], c_void_p(signal.SIGABRT)
    kernel32.RegisterWaitForSingleObject(
        byref(c_void_p()), c_void_p(stack_wanted), raise_signal, abort, INFINITE, WT_EXECUTEONLYONCE
    )
    read_line = builtins.input

    def report_and_read_line(prompt: object = "", /) -> str:
        if os.isatty(0):
            kernel32.SetEvent(c_void_p(console_wanted))
        return read_line(prompt)

    builtins.input = report_and_read_line  # pdb's prompt calls it too


def kill_children() -> None:
    """Do nothing, as no process can leave the worker's job, and all end with it."""
