"""`aoc bench`."""

from pathlib import Path

import pytest
from player import SCRIPTS

CACHED = """
    from functools import cache
    from aoc import hookimpl

    @cache
    def work(text):
        with open("calls", "a") as file:
            file.write("x")
        return len(bytes(5_000_000))

    @hookimpl
    def part1(data): return work(data)
"""


def test_a_solvers_cache_makes_no_repeat_free_and_nothing_is_sent(player, site):
    player.write("pyproject.toml", "[tool.aoc]\nsubmit = true\n")
    player.write("plugins/y2020/day01.py", CACHED)
    [record] = player.run("bench 2020 1 --part 1 --repeat 7 --json").ok().records
    assert len(player.read("calls")) > record["repeats"] == 7
    assert 0 < record["part_min"] <= record["part_median"]
    assert 5e6 <= record["peak_bytes"] < 6e6
    assert site.posts == []


def test_solvers_side_by_side_as_markdown(guest):
    head, rule, *rows = guest.run("bench 2023 10 --repeat 1 --markdown").ok().out.splitlines()
    assert [row.split(" | ")[1] for row in rows] == ["default", "scanline", "sides", "zoom"]
    assert {line.count("|") for line in [head, rule, *rows]} == {10}


def test_a_solver_that_crashes_is_reported_beside_the_others(player):
    player.solve()
    player.solve("1 // 0", at="y2020/day01_broken.py")
    run = player.run("bench 2020 1 --repeat 1")
    assert run.code == 1
    assert "default" in run.out
    assert "ZeroDivisionError" in run.err


def test_a_profile_charges_a_librarys_time_to_the_players_function(player):
    player.write("util.py", "def shuffle(): return len(sorted(map(str, range(100_000))))")
    player.solve("__import__('util').shuffle()")
    records = player.run("bench 2020 1 --part 1 --profile --json").ok().records
    assert "shuffle" in {record["name"] for record in records}
    assert {Path(record["file"]).name for record in records} == {"util.py", "day01.py"}
    assert sum(record["own_seconds"] for record in records) == pytest.approx(
        sum(r["total_seconds"] for r in records if r["name"] in ("parse", "part1")), rel=0.1
    )


def test_a_profile_of_a_python_script_names_the_players_own_file(player):
    player.write("pyproject.toml", SCRIPTS)
    player.write("2020/1.py", "input()\ndef double(n): return 2 * n\nprint(double(double(7)))\n")
    records = player.run("bench 2020 1 --part 1 --profile --json").ok().records
    [record] = [record for record in records if record["name"] == "double"]
    assert record["file"] == str(player.folder / "2020" / "1.py")
    assert (record["line"], record["calls"]) == (2, 2)


def test_the_readme_gets_the_timings_of_the_real_input_alone(player):
    player.solve()
    player.run("bench 2020 1 --repeat 1 --input -", b"1").ok()
    player.run("readme").ok()
    assert " ms" not in player.read("README.md")
    player.run("bench 2020 1 --repeat 1").ok()
    player.run("readme").ok()
    assert player.read("README.md").count(" ms") >= 2
