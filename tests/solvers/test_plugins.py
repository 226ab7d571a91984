"""Finding plugins, and telling a player what is wrong with one."""

import pytest
from player import EXAMPLE, NUMBERS

HEAD = "from functools import cache, partial\nfrom aoc import hookimpl\n"


@pytest.mark.parametrize(
    ("source", "fix"),
    [
        ("def part1(data): return 1", "put @hookimpl above"),
        ("def parse(text): ...\n@hookimpl\ndef part1(data): return 1", "put @hookimpl above"),
        ("@hookimpl\ndef part1(lines, steps): return 1", "'steps' would get nothing"),
        ("@hookimpl\ndef part1(data, text=1): return 1", "cannot be named 'text'"),
        ("@hookimpl\ndef part1(self): return 1", "named 'self'"),
        ("@hookimpl\ndef part_1(data): return 1", "rename it"),
        ("@hookimpl\ndef part1(data, *, steps=1): return 1", "keyword-only"),
        ("@hookimpl\n@cache\ndef part1(data): return 1", "not a plain function"),
        ("@cache\n@hookimpl\ndef part1(data): return 1", "not a plain function"),
        ("part1 = hookimpl(partial(len))", "not a plain function"),
        ("@hookimpl\nclass part1: ...", "not a plain function"),
        ("", "there is no hook"),
    ],
)
def test_a_mistake_gets_one_line_with_the_file_and_the_fix(guest, source, fix):
    path = guest.write("plugins/y2020/day01.py", HEAD + source)
    guest.run("run 2020 1 --input -", b"1").refused(str(path), fix)


@pytest.mark.parametrize(("parse", "part1"), [("raw", "grid"), ("data", "text"), ("s, /", "n, /")])
def test_the_first_argument_of_a_hook_may_have_any_name(guest, parse, part1):
    source = f"""
@hookimpl
def parse({parse}): return int({parse.split(",")[0]})
@hookimpl
def part1({part1}, scale=1): return {part1.split(",")[0]} * scale
@hookimpl
def part2(scale=1): return scale
"""
    guest.write("plugins/y2020/day01.py", HEAD + source)
    run = guest.run("run 2020 1 --input - --param scale=3 --json", b"7").ok()
    assert run.column("answer") == ["21", "3"]


@pytest.mark.parametrize("default", ["None", "''"])
def test_a_first_argument_with_an_empty_default_gets_the_input(guest, default):
    guest.write(
        "plugins/y2020/day01.py", f"{HEAD}@hookimpl\ndef part1(grid={default}): return grid"
    )
    assert guest.run("run 2020 1 --part 1 --input - --json", b"7").column("answer") == ["7"]


def test_a_misspelt_parameter_is_refused(guest):
    path = guest.solve()
    guest.run("run 2020 1 --input - --param scael=2", b"1").refused(str(path), "scael", "scale")
    guest.run("run 2020 1 --input - --param scale=x", b"1").refused("wrong type")
    guest.write("plugins/y2020/day01.toml", EXAMPLE + "params = { scael = 2 }")
    guest.run("run 2020 1").refused(str(path), "scael", "day01.toml")


def test_a_broken_day_harms_no_other(guest):
    guest.solve()
    guest.write("plugins/y2020/day02.py", "def (")
    guest.write("plugins/y2020/day01_other.py", "raise SystemExit")
    guest.run("run 2020 1 --input -", b"8").ok()
    guest.run("list 2020").ok("day02.py", "other")


def test_helpers_dataclasses_and_fresh_data_for_each_part(guest):
    guest.write("plugins/shared.py", "BASE = 100")
    guest.write("plugins/y2020/helper.py", "from ..shared import BASE")
    source = """
        from __future__ import annotations
        from dataclasses import dataclass
        from aoc import hookimpl
        from .helper import BASE

        @dataclass
        class Pile:
            items: list[str]

        @hookimpl
        def parse(text): return Pile(text.split())
        @hookimpl
        def part1(data): return BASE + int(data.items.pop())
        @hookimpl
        def part2(data): return len(data.items)
    """
    guest.write("plugins/y2020/day01.py", source)
    assert guest.run("run 2020 1 --input - --json", b"1 2").column("answer") == ["102", "2"]


def test_what_an_example_leaves_in_a_global_does_not_reach_the_input(player):
    path = player.solve("SEEN.extend(data) or sum(SEEN)")
    path.write_text(path.read_text() + "SEEN = []\n")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    assert player.run("run 2020 1 --part 1 --json").column("answer") == ["7", "12"]


def test_the_workspace_wins_a_name_and_can_hide_the_bundled_days(guest):
    guest.solve(at="y2023/day10.py")
    origins = {r["solver"]: r["origin"] for r in guest.run("list 2023 --json").records[9:13]}
    assert origins == {"default": "workspace"} | dict.fromkeys(
        ["scanline", "sides", "zoom"], "bundled"
    )
    guest.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    assert len(guest.run("list --json").records) == 1
    guest.run("run 2023 9").refused("no solver")


def test_an_installed_package_brings_its_days(player, site):
    player.write("../packages/friend/__init__.py", "")
    player.write("../packages/friend/y2020/day01.py", NUMBERS.format("sum(data)", "prod(data)"))
    player.write("../packages/friend/y2020/day01.toml", EXAMPLE)
    player.register("friend", "aoc.solvers", "friend = friend")
    player.run("list 2020").ok("friend")
    player.run("run 2020 1 --submit").ok("example 1", "friend")
    assert site.posts == [(1, "12"), (2, "60")]


def test_a_solver_written_for_aocd_runs_unchanged_and_once_a_day(player):
    solver = """
        import os

        def solve(year, day, data):
            with open(os.environ["HOME"] + "/calls", "a") as file:
                print(year, day, file=file)
            return sum(map(int, data.split())), open("input.txt").read().count("\\n")
    """
    player.write("../packages/veteran.py", solver)
    player.register("veteran", "adventofcode.user", "old = veteran:solve")
    run = player.run("run 2020 1 --solver old --json").ok()
    assert run.column("answer") == ["12", "2"]
    assert [seconds > 0 for seconds in run.column("seconds")] == [True, False]
    assert player.read("../calls").splitlines() == ["2020 1"]
    player.run("list").ok("veteran:solve")


def test_a_parameter_that_is_still_none_gets_a_line_that_says_to_fill_it_in(player):
    path = player.solve()
    path.write_text(path.read_text().replace("scale=1", "scale=None"))
    assert "Traceback" in player.run("run 2020 1").err  # no example sets it, so None may be meant
    player.write("plugins/y2020/day01.toml", EXAMPLE + "params = { scale = 1 }")
    player.run("run 2020 1").refused(str(path), "scale is still None", "fill in")


@pytest.mark.parametrize(
    ("part1", "posts"),
    [
        ("sum(data[:scale])", []),
        ("sum(data[: scale or 3])", [(1, "12")]),
        ("sum(data) if scale is None else 7", [(1, "12")]),
        ("sum(data)", [(1, "12")]),
    ],
)
def test_an_answer_that_used_an_unfilled_parameter_is_not_sent(player, site, part1, posts):
    path = player.solve(part1, "None")
    path.write_text(path.read_text().replace("scale=1", "scale=None"))
    player.write("plugins/y2020/day01.toml", EXAMPLE + "params = { scale = 2 }")
    run = player.run("run 2020 1 --part 1 --submit")
    assert site.posts == posts
    assert ("scale is still None" in run.err) == (not posts)


@pytest.mark.parametrize(
    "source", ["import only_there", "@hookimpl\ndef part1(_): import only_there"]
)
def test_a_package_that_only_the_workspaces_environment_has_is_explained(guest, source):
    guest.write("plugins/y2020/day01.py", HEAD + source)
    assert "ModuleNotFoundError" in guest.run("run 2020 1 --input -", b"1").err
    guest.write(".venv/lib/python3.11/site-packages/only_there/__init__.py", "")
    guest.run("run 2020 1 --input -", b"1").refused("only_there is installed in", "uv add")
