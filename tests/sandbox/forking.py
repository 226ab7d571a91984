"""Run the real `aoc.cli.main`, or some code, in a fork of a Python that has done the slow imports.

A fork starts in a few milliseconds instead of a few hundred, which about halves the time of the
test suite. It gets its test's arguments, folder, environment and pipes. aocd reads the environment
when it is imported, so each fork imports aocd anew. This is used on Linux only.
"""

import atexit
import fcntl
import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
import termios
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

SANDBOX = str(Path(__file__).parent)
STARTUP = {"LANG": "C.UTF-8", "PYTHONPATH": SANDBOX}
LIBRARIES = """
    aocd bs4 encodings.idna encodings.utf_8_sig filelock html5lib importlib.resources pebble
    PIL.Image PIL.ImageColor psutil rich.console rich.live tomlkit watchfiles
"""
OUR_PACKAGES = "aoc.cli aoc.engine aoc.pictures aoc.scaffold aoc.site aoc.solvers"


def suits(env):
    """Return whether a new Python would start with this environment as the server did.

    PYTHONPATH may have more folders, as a fork can add those itself.
    """
    startup = {k: v for k, v in env.items() if k.startswith(("PYTHON", "LANG", "LC_"))}
    return startup | {"PYTHONPATH": env["PYTHONPATH"].split(":")[0]} == STARTUP


class Fork:
    """A fork with the methods of a Popen that the tests use. It has three pipes, or a terminal."""

    def __init__(self, argv, cwd, env, terminal=None):
        reports, theirs = os.pipe()
        if terminal is None:
            (stdin, self._feed), (out, stdout), (err, stderr) = os.pipe(), os.pipe(), os.pipe()
            self._outputs, fds = [out, err], [stdin, stdout, stderr, theirs]
        else:
            fds = [os.dup(terminal), os.dup(terminal), os.dup(terminal), theirs]
        request = json.dumps([list(map(str, argv)), str(cwd), {k: str(env[k]) for k in env}])
        socket.send_fds(_server(), [request.encode()], fds)
        for fd in fds:
            os.close(fd)
        self._reports = os.fdopen(reports, "rb", buffering=0)
        self.pid, self.returncode = int(self._reports.readline()), None

    def communicate(self, stdin, timeout):
        threads = ThreadPoolExecutor()
        threads.submit(self._write, stdin)
        out, err = threads.map(self._read, self._outputs, timeout=timeout)
        self.wait()
        threads.shutdown()
        return out, err

    def wait(self):
        if self.returncode is None:
            with self._reports:
                self.returncode = int(self._reports.readline())
        return self.returncode

    def poll(self):
        has_ended = self.returncode is not None or select.select([self._reports], [], [], 0)[0]
        return self.wait() if has_ended else None

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _write(self, data):
        with suppress(BrokenPipeError), open(self._feed, "wb") as pipe:
            pipe.write(data or b"")

    def _read(self, fd):
        with open(fd, "rb") as pipe:
            return pipe.read()


@cache
def _server():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        server = subprocess.Popen([sys.executable, __file__], stdin=theirs, env=STARTUP)
    atexit.register(server.wait)
    atexit.register(ours.shutdown, socket.SHUT_RDWR)
    return ours


def preload():
    """Import the slow libraries, and each of our modules that can be imported without aocd."""
    for name in LIBRARIES.split():
        import_module(name)
    for name in [name for name in sys.modules if name.partition(".")[0] == "aocd"]:
        del sys.modules[name]
    sys.modules["aocd"] = None  # makes `import aocd` fail
    for package in map(import_module, OUR_PACKAGES.split()):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            if ".injected" not in module.name:  # those change the Python that imports them
                with suppress(ImportError):
                    import_module(module.name)
    del sys.modules["aocd"]


def serve():
    """Fork once for each request, and write the fork's pid and later its exit status to a pipe."""
    preload()
    gc.freeze()
    requests, children = socket.socket(fileno=os.dup(0)), {}

    def report(*_):
        """Report the exit status of every fork that has ended."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                with suppress(BrokenPipeError), children.pop(ended[0]) as reports:
                    print(os.waitstatus_to_exitcode(ended[1]), file=reports)

    signal.signal(signal.SIGCHLD, report)
    while True:
        request, fds, _, _ = socket.recv_fds(requests, 200_000, 4)
        if not request:
            os._exit(0)
        *streams, reports = fds
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        if (pid := os.fork()) == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
            for other in requests, os.fdopen(reports, "w"), *children.values():
                other.close()
            set_up(*json.loads(request), streams)
            os._exit(run())
        children[pid] = os.fdopen(reports, "w")
        print(pid, file=children[pid], flush=True)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
        for fd in streams:
            os.close(fd)


def set_up(argv, cwd, env, streams):
    """Set this fork up as Python would set up a new process."""
    for number, fd in enumerate(streams):
        os.dup2(fd, number)
        os.close(fd)
    if is_terminal := os.isatty(0):
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False, errors="surrogateescape")
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", closefd=False, errors="surrogateescape")
    sys.stdout.reconfigure(line_buffering=is_terminal)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, closefd=False, errors="backslashreplace")
    sys.argv, sys.path[0] = argv, os.path.dirname(argv[0])
    sys.path[2:2] = env["PYTHONPATH"].split(":")[1:]
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()


def run():
    """Run the command and return its exit status, without Python's slow shutdown."""
    status = 0
    try:
        if sys.argv[0] == "-c":
            exec(sys.argv.pop(), {})
        else:
            import_module("aoc.cli").main()
    except SystemExit as end:
        status = end.code or 0
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        stream.flush()
    return status


if __name__ == "__main__":
    serve()
