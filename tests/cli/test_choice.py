"""Which day a command means, and the line that it gives when there is none."""

import os

import pytest
from player import EXAMPLE


def test_a_file_names_its_day_from_anywhere(guest):
    guest.solve()
    path = guest.solve(at="y2020/day01_other.py")
    examples = guest.write("plugins/y2020/day01.toml", EXAMPLE)
    guest.solve(at="y2020/day02.py")
    for file, solver in (path, "other"), (examples, "default"):
        run = guest.run(["run", str(file), "--json"], cwd=guest.config).ok()
        assert {(r["day"], r["solver"], r["status"]) for r in run.records} == {(1, solver, "right")}
    guest.write("notes.txt", "")
    guest.run("run notes.txt").refused("not a day's file")
    guest.run("run day07.py").refused("no file day07.py", code=2)


def test_under_a_debugger_the_day_runs_in_its_process(guest):
    path = guest.solve()
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    pdb = [guest.executable, "-m", "pdb", "-m", "aoc"]
    guest.run(["run", str(path)], f"b {path}:13\nc\np data\nq\n".encode(), command=pdb).ok("[2, 5]")


def test_fetch_and_read_mean_the_day_edited_last(player):
    os.utime(player.solve(at="y2020/day02.py"), (0, 0))
    player.solve()
    assert player.run("fetch").out == "3\n4\n5\n"
    player.run("read").ok("Day 1")
    player.run("fetch 2020").refused("the day is missing", code=2)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"y2020/day1.py": ""}, "day1.py to"),
        ({"y2020/day01.py": "from utils import x", "y2020/utils.py": ""}, "from .utils import"),
        ({"y2020/day01.py": "from utils import x", "utils.py": ""}, "from ..utils import"),
    ],
)
def test_a_near_miss_is_named(guest, files, words):
    guest.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    for name, text in files.items():
        guest.write(f"plugins/{name}", text)
    guest.run("run 2020 1 --input -", b"1").refused(words)


def test_a_day_that_only_an_aocd_package_solves_names_it(guest):
    guest.register("old", "adventofcode.user", "me = old:f")
    guest.run("run 2099 1").refused("--solver me")


def test_a_misspelt_command_names_the_nearest(guest):
    guest.run("stats").refused("status", code=2)


def test_pytest_takes_a_solvers_path(guest):
    guest.write("plugins/y2020/helper.py", "")
    path = guest.solve()
    path.write_text("from . import helper\n" + path.read_text())
    guest.solve("0", at="y2020/day01_other.py")
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    guest.run(f"-m pytest -q {path}", command=[guest.executable]).ok("2 passed")
