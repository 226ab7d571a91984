"""`aoc fetch`, `aoc read`, help and completion."""

import pytest
from terminal import Terminal

from aoc.cli.commands import NAMES


def test_fetch_prints_the_cached_input_until_refreshed(player, site):
    assert player.run("fetch 2020 1").out == "3\n4\n5\n"
    site.puzzles[2020, 1].input = "  6\n"
    assert player.run("fetch 2020 1").out == "3\n4\n5\n"
    assert player.run("fetch 2020 1 --refresh").out == "  6\n"
    site.fail("/input", (200, ""))
    player.run("fetch 2020 1 --refresh").refused()
    assert player.run("fetch 2020 1").out == "  6\n"


def test_read_is_cached_and_gains_part_2(player, site):
    site.puzzles[2020, 1].example = " [red]x\x1b[2J\n"
    run = player.run("read 2020 1").ok(
        "Day 1: Sums", "Take this:", "     [red]x\ufffd[2J\n", "- Add"
    )
    assert "Part Two" not in run.out
    site.requests.clear()
    assert player.run("read 2020 1").out == run.out
    assert site.requests == []
    player.solve()
    player.run("run 2020 1 --submit --part 1").ok()
    player.run("read 2020 1").ok("Part Two")


@pytest.mark.parametrize("teacher", ["read 2020 1 --refresh", "status 2020"])
def test_read_learns_of_a_star_won_in_the_browser(player, site, teacher):
    player.run("read 2020 1").ok("--refresh")
    site.puzzles[2020, 1].stars = 1
    player.run(teacher).ok()
    player.run("read 2020 1").ok("Part Two")


@pytest.mark.parametrize("command", NAMES)
def test_help_has_an_example(guest, command):
    assert f"aoc {command}" in guest.run([command, "--help"]).ok().out.partition("Example")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("st", ["status"]),
        ("run 2025 1", ["1", "10", "11", "12"]),
        ("run 2023 --solver z", ["zoom"]),
    ],
)
def test_shell_completion(guest, line, words):
    guest.env |= {
        "_AOC_COMPLETE": "bash_complete",
        "COMP_WORDS": f"aoc {line}",
        "COMP_CWORD": str(len(line.split())),
    }
    assert guest.run("").ok().out.split() == [f"plain,{word}" for word in words]


@pytest.mark.parametrize("arguments", ["run 2020 1", "read 2020 1", "status"])
def test_colour_is_for_terminals_without_no_color(player, arguments):
    player.solve()
    assert "\x1b" not in player.run(arguments).ok().text
    for env, is_coloured in ({}, True), ({"NO_COLOR": "1"}, False):
        player.env |= env
        with Terminal(player, arguments) as terminal:
            assert terminal.wait() == 0
            assert any(code in terminal.raw for code in ("32m", "33m")) == is_coloured
