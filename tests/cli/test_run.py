"""`aoc run` on one day."""

import os
import re
import sys
import time

import pytest
from player import BIN, EXAMPLE, not_on_windows
from standin import Puzzle
from terminal import Terminal, plain

MAZE = "F-7\n|.S\nL-J\n"


def test_both_stars_take_two_posts_and_the_next_run_no_request(player, site):
    site.puzzles[2023, 10] = Puzzle(MAZE, ("4", "1"))
    player.run("run 2023 10 --submit").ok("That's the right answer!")
    assert site.posts == [(1, "4"), (2, "1")]
    assert len(site.requests) <= 6
    assert all("advent-of-code-framework/" in request.agent for request in site.requests)
    site.requests.clear()
    again = player.run("run 2023 10 --submit --json").ok()
    assert again.column("status", "puzzle") == ["right", "right"]
    assert site.requests == []


def test_nothing_is_sent_unless_asked(player, site):
    player.solve()
    assert player.run("run 2020 1 --json").ok().column("status") == ["unchecked"] * 2
    player.write("pyproject.toml", "[tool.aoc]\nsubmit = true\nbundled = false\n")
    player.run("run 2020 1 --no-submit").ok()
    player.run("run 2020").ok()
    assert site.posts == []
    player.run("run", cwd=player.folder / "plugins" / "y2020").ok()
    assert site.posts == [(1, "12"), (2, "60")]


def test_an_answer_that_differs_from_the_accepted_one_fails(player):
    player.solve()
    player.run("run 2020 1 --submit").ok()
    player.solve(part2="61")
    run = player.run("run 2020 1")
    assert run.code == 1
    assert "wrong: the accepted answer is 60" in run.out


def test_with_no_token_the_examples_run(guest, site):
    guest.run("run 2023 10").ok("example 1", "not yours", "aoc login")
    assert guest.run("run 2023 10 --submit").code == 1
    assert site.requests == []


def test_json_is_alone_on_standard_output(player):
    player.solve("print('noise') or __import__('os').system('echo more') or 0", "None")
    run = player.run("run 2020 1 --json").ok("noise", "more")
    first, second = run.records
    wanted = {"year": 2020, "day": 1, "part": 1, "solver": "default", "source": "puzzle"}
    assert first.items() >= (wanted | {"answer": "0", "status": "unchecked"}).items()
    assert isinstance(first["seconds"], float)
    assert (second["answer"], second["status"]) == (None, "unsolved")


def test_a_crash_starts_in_the_players_file_and_leaves_part_1(player):
    path = player.solve(part2="1 // 0")
    run = player.run("run 2020 1")
    assert run.code == 1
    assert "12" in run.out
    assert run.err.splitlines()[1].startswith(f'  File "{path}"')
    assert "ZeroDivisionError" in run.err


def test_part_1_shows_before_part_2_ends_and_breakpoint_works(player):
    player.solve(part2="breakpoint() or 777")
    with Terminal(player, "run 2020 1") as terminal:
        terminal.expect("part 1  12")
        terminal.expect("(Pdb)")
        terminal.type("p data\nc\n")
        terminal.expect("[3, 4, 5]")
        terminal.expect("777")
        assert terminal.wait() == 0


def test_part_input_and_param(guest):
    guest.solve()
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    run = guest.run("run 2020 1 --part 1 --input - --param scale=10 --json", b"1\n2\n").ok()
    assert [(r["part"], r["source"], r["answer"]) for r in run.records] == [(1, "file", "30")]


def test_with_no_day_the_last_edited_one_runs(guest):
    guest.run("run").refused("aoc new")
    guest.solve(at="y2020/day02.py")
    guest.solve(at="y2020/day03.py")
    os.utime(guest.write("plugins/y2020/day02.toml", EXAMPLE), (time.time() + 60,) * 2)
    assert set(guest.run("run --json").ok().column("day")) == {2}


@pytest.mark.parametrize(
    "saved", [b" a \n\n b ", b" a \n\n b \n\n\n", b"\xef\xbb\xbf a \r\n\r\n b \r\n"]
)
def test_spaces_survive_and_line_ends_change_nothing(player, site, saved):
    player.write(
        "plugins/y2020/day01.py",
        "from aoc import hookimpl\n@hookimpl\ndef part1(data): return repr(data)",
    )
    site.puzzles[2020, 1].input = saved.decode()
    for flags in "--input -", "", "":  # a file, a download, and the cache
        run = player.run(f"run 2020 1 --part 1 --json {flags}", saved)
        assert run.column("answer") == [r"' a \n\n b '"]


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "empty"), (b" \n\n", "empty"), (b"1\xe9", "UTF-8"), (b"1\x00", "not text")],
)
def test_a_bad_file_gets_one_line(player, site, content, words):
    player.write("in.txt", content)
    player.run("run 2023 10 --input in.txt").refused("in.txt", words)
    assert site.requests == []


@pytest.mark.parametrize(
    ("arguments", "words", "code"),
    [
        ("2023 10 --input nowhere.txt", "nowhere.txt", 1),
        ("2023 10 --input .", "directory", 1),
        pytest.param(
            "2023 10 --input /dev/zero", "32 MiB", 1, marks=not_on_windows("no /dev/zero")
        ),
        ("2014 1", "2015", 2),
        ("2023 26", "1 to 25", 2),
        ("2025 13", "1 to 12", 2),
        ("2023 5-1", "1-5", 2),
        ("2099 1", "aoc new 2099 1", 1),
        ("2023 10 --solver nobody", "zoom", 1),
        ("2023 10 --param steps", "NAME=VALUE", 2),
        ("2023 10 --watch --submit", "never submits", 2),
        ("2023 --input in.txt", "one day", 2),
    ],
)
def test_a_bad_request_gets_one_line(player, site, arguments, words, code):
    player.run(f"run {arguments}").refused(words, code=code)
    assert site.requests == []


@pytest.mark.parametrize(
    ("settings", "words"),
    [("submit = 'yes'", "true or false"), ("sumbit = true", "sumbit"), ("submit =", "TOML")],
)
def test_bad_settings_name_the_file(guest, settings, words):
    guest.write("pyproject.toml", f"[tool.aoc]\n{settings}\n")
    guest.run("run 2023 10").refused("pyproject.toml", words)


def test_a_cached_run_imports_nothing_heavy(player, site):
    site.puzzles[2023, 10] = Puzzle(MAZE, ("4", "1"))
    player.run("run 2023 10 --submit").ok()
    run = player.run("run 2023 10 --submit", command=[sys.executable, "-Ximporttime", "-m", "aoc"])
    imported = {line.split("|")[-1].strip().split(".")[0] for line in run.ok().err.splitlines()}
    heavy = {"aocd", "bs4", "filelock", "pebble", "PIL", "pytest", "rich", "urllib3", "watchfiles"}
    assert "pluggy" in imported
    assert not imported & heavy
    assert "importlib.metadata" not in run.err


@pytest.mark.parametrize(
    "command", [[BIN / "aoc"], [BIN / "advent"], [sys.executable, "-m", "aoc"]]
)
def test_each_way_to_start_it(guest, command):
    guest.run("--version", command=command).ok("advent-of-code-framework")


def test_no_other_host_is_in_reach(guest):
    run = guest.python("import socket; socket.create_connection(('example.invalid', 443))")
    assert "tests may not reach example.invalid" in run.err


def test_a_first_rejection_says_rejected_and_a_terminal_wraps_between_words(player):
    player.solve("100", "None")
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("q quits")
        terminal.type("s")
        terminal.expect("100 was rejected as too high")
        terminal.expect("q quits")
        lines = plain(re.sub("\x1b7.*?\x1b8", "", terminal.raw)).splitlines()  # without footers
        assert all(len(line) <= 80 or " " not in line for line in lines), lines
