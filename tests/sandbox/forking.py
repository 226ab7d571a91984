"""Runs the real `aoc.cli.main` in forks of one Python that has done the slow imports already.

Each fork gets its test's arguments, folder, environment and pipes, and starts in a few milliseconds
in place of a few hundred. aocd reads the environment as it is imported, so each imports it anew.
"""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

SANDBOX = str(Path(__file__).parent)
STARTUP = {"LANG": "C.UTF-8", "PYTHONPATH": SANDBOX}
PRELOADED = """
    aocd bs4 encodings.idna encodings.utf_8_sig filelock html5lib pebble psutil tomlkit
    aoc.cli.program aoc.cli.commands.run aoc.cli.commands.submit aoc.cli.commands.test
    aoc.cli.views.summary aoc.site.client.connection aoc.solvers.aocd_style
"""


def suits(env):
    """Whether all that Python reads as it starts is the same as for the server."""
    return {k: v for k, v in env.items() if k.startswith(("PYTHON", "LANG", "LC_"))} == STARTUP


class Fork:
    """As much of a Popen with three pipes as `player.finish` needs."""

    def __init__(self, argv, cwd, env):
        (stdin, feed), (out, stdout), (err, stderr) = os.pipe(), os.pipe(), os.pipe()
        news, theirs = os.pipe()
        request = json.dumps([list(map(str, argv)), str(cwd), {k: str(env[k]) for k in env}])
        socket.send_fds(_server(), [request.encode()], [stdin, stdout, stderr, theirs])
        for fd in stdin, stdout, stderr, theirs:
            os.close(fd)
        self._feed, self._outputs = feed, [out, err]
        self._news = os.fdopen(news)
        self.pid, self.returncode = int(self._news.readline()), None

    def communicate(self, stdin, timeout):
        threads = ThreadPoolExecutor()
        threads.submit(self._write, stdin)
        out, err = threads.map(self._read, self._outputs, timeout=timeout)
        with self._news:
            self.returncode = int(self._news.readline())
        threads.shutdown()
        return out, err

    def kill(self):
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)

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


def serve():
    for name in PRELOADED.split():
        import_module(name)
    for name in [name for name in sys.modules if name.partition(".")[0] == "aocd"]:
        del sys.modules[name]
    gc.freeze()
    requests, children = socket.socket(fileno=os.dup(0)), {}

    def report(*_):
        for pid in list(children):
            if (ended := os.waitpid(pid, os.WNOHANG))[0]:
                with suppress(BrokenPipeError), children.pop(pid) as news:
                    print(os.waitstatus_to_exitcode(ended[1]), file=news)

    signal.signal(signal.SIGCHLD, report)
    while True:
        request, fds, _, _ = socket.recv_fds(requests, 200_000, 4)
        if not request:
            os._exit(0)
        *streams, news = fds
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        if (pid := os.fork()) == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
            for other in requests, os.fdopen(news, "w"), *children.values():
                other.close()
            become(*json.loads(request), streams)
            os._exit(run())
        children[pid] = os.fdopen(news, "w")
        print(pid, file=children[pid], flush=True)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
        for fd in streams:
            os.close(fd)


def become(argv, cwd, env, streams):
    for number, fd in enumerate(streams):
        os.dup2(fd, number)
        os.close(fd)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False, errors="surrogateescape")
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", closefd=False, errors="surrogateescape")
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, closefd=False, errors="backslashreplace")
    sys.argv, sys.path[0] = argv, os.path.dirname(argv[0])
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()


def run():
    """The exit status. Python's own shutdown would take longer than most commands."""
    try:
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
