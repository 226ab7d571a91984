"""Example files, under `aoc test` and under plain pytest."""

import pytest
from player import EXAMPLE

TOML = "plugins/y2020/day01.toml"


def test_every_solver_of_the_day_is_checked(guest):
    guest.solve()
    guest.solve(part2="11", at="y2020/day01_sloppy.py")
    guest.write(TOML, EXAMPLE)
    guest.run("test 2020 1").refused("sloppy", "expected 10")
    run = guest.pytest()
    assert run.code == 1
    assert "1 failed, 3 passed" in run.out
    assert "got 11, expected 10" in run.out


def test_a_day_with_no_example_is_reported_and_never_passes(guest):
    guest.solve()
    assert "right" not in guest.run("test 2020 1").ok("no example").out
    assert "passed" not in guest.pytest().ok("2020 day 1 has no example", "1 skipped").out


def test_parameters_and_a_file_as_windows_saves_it(guest):
    guest.solve()
    text = EXAMPLE.replace("= 7", "= '21'") + "params = { scale = 3 }"
    guest.write(TOML, b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert guest.run("test 2020 1 --json").ok().column("status") == ["right", "right"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (EXAMPLE + "part3 = 1", "'part3'"),
        (EXAMPLE.replace("example", "examples"), "'examples'"),
        (EXAMPLE.replace("[[example]]", "[example]"), "double brackets"),
        (EXAMPLE.replace("7", "7.5"), "an integer or a string"),
        ("[[example]]\npart1 = 1", "no input"),
        ("[[example]]\ninput = '''", "not valid TOML"),
    ],
)
def test_a_bad_example_file_is_named(player, site, text, words):
    player.solve()
    path = player.write(TOML, text)
    player.run("test 2020 1").refused(str(path), words)
    player.run("run 2020 1 --submit").refused(str(path), words)
    assert site.requests == []


def test_a_bad_example_file_fails_pytest_without_stopping_the_other_days(guest):
    guest.solve()
    guest.solve(at="y2020/day02.py")
    guest.write(TOML, "oops")
    guest.write("plugins/y2020/day02.toml", EXAMPLE)
    run = guest.pytest()
    assert "day01.toml is not valid TOML" in run.out
    assert "1 failed, 2 passed" in run.out
