"""A simulated player, who has a folder, an aocd cache and a clock, and runs the real command."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from datetime import datetime
from pathlib import Path
from textwrap import dedent

import psutil
import pytest
from standin import ACCOUNT, TOKEN, Site

WINDOWS, LINUX = sys.platform == "win32", sys.platform == "linux"
WINE = WINDOWS and "WINELOADER" in os.environ
if LINUX:
    from sandbox import forking

ROOT = Path(__file__).parent.parent
BIN = Path(sysconfig.get_path("scripts"))
SCRIPTS = '[[tool.aoc.scripts]]\npath = "{year}/{day}.py"\n'  # the text of a pyproject.toml
PATIENCE = 280 if WINDOWS else 100  # seconds; it only ends a test that is stuck
SLOWNESS = 5 if WINDOWS else 1  # multiplies a timeout within which processes must start

# Programs on Windows need these variables, and Wine needs those whose names start with WINE.
SYSTEM_VARIABLES = ("COMSPEC", "PATHEXT", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP", "TMP", "WIN")

NUMBERS = """\
from math import prod

from aoc import InputError, hookimpl


@hookimpl
def parse(text):
    return [int(line) for line in text.split("\\n")]


@hookimpl
def part1(data, scale=1):
    return {}


@hookimpl
def part2(data):
    return {}
"""
EXAMPLE = "[[example]]\ninput = '''\n2\n5\n'''\npart1 = 7\npart2 = 10\n"
# An expression for a part. It waits for a subprocess, which writes its pid to child.pid.
DELEGATES = "__import__('subprocess').call([__import__('sys').executable, '-c', {!r}])".format(
    "import os, pathlib, time; pathlib.Path('pid').write_text(str(os.getpid()));"
    "os.replace('pid', 'child.pid'); time.sleep(600)"
)


def not_on_windows(reason):
    """Return a mark that skips a test on Windows. The reason says what Windows lacks."""
    return pytest.mark.skipif(WINDOWS, reason=f"not on Windows: {reason}")


def has_words(text, words):
    """Return whether the text holds all the words. On Windows, a `/` also matches a backslash."""
    if WINDOWS:
        text, words = text.replace("\\", "/"), [word.replace("\\", "/") for word in words]
    return all(word in text for word in words)


class Run:
    """The exit status and the output of a command that has ended."""

    def __init__(self, code, out, err):
        self.code, self.out, self.err = code, out, err
        self.text = out + err
        assert TOKEN not in self.text

    def __repr__(self):
        return f"exit {self.code}\n{self.text}"

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def column(self, key, source=None):
        """Return one field of every JSON record, or of the records with this source."""
        return [record[key] for record in self.records if source in (None, record["source"])]

    def ok(self, *words):
        """Check that the command succeeded, and that its output holds these words."""
        assert self.code == 0, self
        assert has_words(self.text, words), self
        return self

    def refused(self, *words, code=1):
        """Check that the command failed with one line of error, which holds these words."""
        assert self.code == code, self
        assert len(self.err.splitlines()) == 1, self
        assert has_words(self.err, words), self
        return self


class Player:
    def __init__(self, home, authority):
        self.folder, self.config, self.clock = home / "work", home / "aocd", home / "clock"
        self.cache = self.config / ACCOUNT
        self.folder.mkdir()
        self.config.mkdir()
        self.clock.touch()
        self.site = Site(authority, self.now)
        authority.cert_pem.write_to_path(home / "ca.pem")
        self.command, self.executable = [BIN / "aoc"], sys.executable
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "USERPROFILE": str(home),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "AOCD_DIR": str(self.config),
            "https_proxy": f"http://127.0.0.1:{self.site.server_port}",
            "SSL_CERT_FILE": str(home / "ca.pem"),
            "PYTHONPATH": str(ROOT / "tests" / "sandbox"),
            "AOC_START_METHOD": os.environ.get("AOC_START_METHOD", ""),
            "TEST_CLOCK": str(self.clock),
            "TEST_SLEEPLESS": "aoc.cli.views.output aocd.utils",
        }
        if WINDOWS:
            self.env |= {k: v for k, v in os.environ.items() if k.startswith(SYSTEM_VARIABLES)}

    def now(self):
        return time.time() + sum(map(float, self.clock.read_text().split()))

    def wait(self, seconds):
        """Move the player's clock forward, without waiting."""
        with self.clock.open("a") as file:
            print(seconds, file=file)

    def travel(self, moment):
        """Set the player's clock to a time given in ISO format."""
        self.wait(datetime.fromisoformat(moment).timestamp() - self.now())

    def log_in(self):
        (self.config / "token").write_text(TOKEN + "\n")

    def go_offline(self):
        self.env["https_proxy"] = "http://127.0.0.1:1"

    def go_online(self):
        self.env["https_proxy"] = f"http://127.0.0.1:{self.site.server_port}"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def solve(self, part1="sum(data) * scale", part2="prod(data)", at="y2020/day01.py"):
        """Write a plugin that is right, by default, for the stand-in's puzzle."""
        return self.write(f"plugins/{at}", NUMBERS.format(part1, part2))

    def start(self, arguments, command=None, **options):
        """Start `aoc`, or another command, in a new process, and return its Popen."""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        options = {"cwd": self.folder, "env": self.env} | pipes | options
        return subprocess.Popen([*(command or self.command), *split(arguments)], **options)

    def fork(self, arguments, **options):
        """Start `aoc` as `start` does, but by a quicker way where there is one.

        On Linux that is a fork. On Windows it leaves out aoc.exe and the virtual environment's
        python.exe, each of which is a process that only starts the next.
        """
        options = {"cwd": self.folder, "env": self.env} | options
        if len(options) == 2 and self._can_fork(options["env"]):
            return forking.Fork([*self.command, *split(arguments)], **options)
        if len(options) == 2 and WINDOWS and self.command == [BIN / "aoc"]:
            main = "import sys; sys.argv[0] = 'aoc'; from aoc.cli import main; main()"
            options["command"] = [sys._base_executable, "-P", "-c", main]
            options["env"] = options["env"] | {"__PYVENV_LAUNCHER__": sys.executable}
        return self.start(arguments, **options)

    def start_on_terminal(self, arguments, fd):
        """Start `aoc` with this POSIX terminal as its controlling one, so that Ctrl-C works."""
        if self._can_fork(self.env):
            return forking.Fork([*self.command, *split(arguments)], self.folder, self.env, fd)
        log_in = "import os, sys; os.login_tty(os.dup(0)); os.execvp(sys.argv[1], sys.argv[1:])"
        command = [sys.executable, "-I", "-S", "-c", log_in, *self.command]
        return self.start(arguments, command, stdin=fd, stdout=fd, stderr=fd)

    def _can_fork(self, env):
        return LINUX and self.command == [BIN / "aoc"] and forking.suits(env)

    def run(self, arguments, stdin=b"", **options):
        """Run `aoc` to its end. With `command=player.command`, it is never run in a fork."""
        return finish(self.fork(arguments, **options), stdin)

    def python(self, code):
        return self.run([dedent(code)], command=[sys.executable, "-c"])

    def aocd(self, code):
        """Run code that uses aocd without our framework, and check that it succeeds."""
        code = f"import aocd; {code}"
        if LINUX:
            return finish(forking.Fork(["-c", code], self.folder, self.env)).ok()
        return self.python(code).ok()

    def register(self, name, group, entry_point):
        """Make the files under ../packages an installed package, which only this player sees."""
        self.write(f"../packages/{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
        self.write(f"../packages/{name}-1.dist-info/entry_points.txt", f"[{group}]\n{entry_point}")
        self.env["PYTHONPATH"] += f"{os.pathsep}{self.folder.parent / 'packages'}"

    def pip(self, arguments, python=sys.executable):
        """Run pip without an index, using the build backend that this environment has."""
        env = self.env | {"PATH": f"{BIN}{os.pathsep}{self.env['PATH']}", "PIP_NO_INDEX": "1"}
        return self.run(arguments, command=[python, "-m", "pip"], env=env).ok()

    def pytest(self):
        return self.run("-m pytest -q -rs", command=[self.executable])


def split(arguments):
    return arguments.split() if isinstance(arguments, str) else arguments


def finish(process, stdin=b""):
    """Wait for a process to end, and return its Run. Line ends are "\\n" on every system."""
    try:
        out, err = process.communicate(stdin, timeout=PATIENCE)
    finally:
        process.kill()
    return Run(
        process.returncode, *(data.decode().replace(os.linesep, "\n") for data in (out, err))
    )


def until(condition):
    """Wait until a function returns true. Fail after a minute, when the test must be stuck."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
