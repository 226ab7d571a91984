"""A player with a folder, an aocd cache and a clock, who runs the real command."""

import json
import os
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path
from textwrap import dedent

import psutil
from sandbox import forking
from standin import ACCOUNT, TOKEN, Site

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent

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
# A part that waits for a process of its own, whose number it leaves in child.pid.
DELEGATES = "__import__('os').system('echo $$ > pid && mv pid child.pid && exec sleep 600')"


class Run:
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
        return [record[key] for record in self.records if source in (None, record["source"])]

    def ok(self, *words):
        assert self.code == 0, self
        assert all(word in self.text for word in words), self
        return self

    def refused(self, *words, code=1):
        """A failure told in one line, which holds these words."""
        assert self.code == code, self
        assert len(self.err.splitlines()) == 1, self
        assert all(word in self.err for word in words), self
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

    def now(self):
        return time.time() + sum(map(float, self.clock.read_text().split()))

    def wait(self, seconds):
        with self.clock.open("a") as file:
            print(seconds, file=file)

    def travel(self, moment):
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
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        options = {"cwd": self.folder, "env": self.env} | pipes | options
        return subprocess.Popen([*(command or self.command), *split(arguments)], **options)

    def fork(self, arguments, **options):
        """As `start`, but far quicker, unless the test has changed how Python starts."""
        options = {"cwd": self.folder, "env": self.env} | options
        if len(options) == 2 and self._can_fork(options["env"]):
            return forking.Fork([*self.command, *split(arguments)], **options)
        return self.start(arguments, **options)

    def start_on_terminal(self, arguments, fd):
        """In a session that this terminal controls, so that Ctrl-C works."""
        if self._can_fork(self.env):
            return forking.Fork([*self.command, *split(arguments)], self.folder, self.env, fd)
        command = ["setsid", "--ctty", *self.command]
        return self.start(arguments, command, stdin=fd, stdout=fd, stderr=fd)

    def _can_fork(self, env):
        return self.command == [BIN / "aoc"] and forking.suits(env)

    def run(self, arguments, stdin=b"", **options):
        """Give `command=player.command` for a Python that has imported nothing yet."""
        return finish(self.fork(arguments, **options), stdin)

    def python(self, code):
        return self.run([dedent(code)], command=[sys.executable, "-c"])

    def aocd(self, code):
        """Some code that uses plain aocd."""
        return finish(forking.Fork(["-c", f"import aocd; {code}"], self.folder, self.env)).ok()

    def register(self, name, group, entry_point):
        """Make the files under ../packages an installed package, which only this player sees."""
        self.write(f"../packages/{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
        self.write(f"../packages/{name}-1.dist-info/entry_points.txt", f"[{group}]\n{entry_point}")
        self.env["PYTHONPATH"] += f":{self.folder.parent / 'packages'}"

    def pip(self, arguments, python=sys.executable):
        """With no index, and with the build backend that this environment has."""
        env = self.env | {"PATH": f"{BIN}:{self.env['PATH']}", "PIP_NO_INDEX": "1"}
        return self.run(arguments, command=[python, "-m", "pip"], env=env).ok()

    def pytest(self):
        return self.run("-m pytest -q -rs", command=[self.executable])


def split(arguments):
    return arguments.split() if isinstance(arguments, str) else arguments


def finish(process, stdin=b""):
    try:
        out, err = process.communicate(stdin, timeout=900)  # only ends a stuck test
    finally:
        process.kill()
    return Run(process.returncode, out.decode(), err.decode())


def until(condition):
    """Wait for something that another process does. The limit only ends a test that is stuck."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
