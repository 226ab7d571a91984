"""`aoc new`, and the example that follows part 1."""

import ast
import tomllib

import pytest
from standin import Puzzle

PLUGIN, TOML = "plugins/y2020/day01.py", "plugins/y2020/day01.toml"


def examples(player, name=TOML):
    return tomllib.loads(player.read(name)).get("example", [])


def test_it_writes_both_files_fetches_the_input_and_never_overwrites(player, site):
    site.puzzles[2025, 2] = Puzzle()
    player.run("new 2025 2").ok("guess")
    assert "Sums and Products" in player.read("plugins/y2025/day02.py")
    assert examples(player, "plugins/y2025/day02.toml") == [{"input": "2\n5\n", "part1": 7}]
    assert (player.cache / "2025_02_input.txt").exists()
    player.write(PLUGIN, "# mine")
    player.write(TOML, "[[example]]\ninput = 'mine'")
    player.run("new 2020 1").ok("kept")
    assert (player.read(PLUGIN), examples(player)) == ("# mine", [{"input": "mine"}])


@pytest.mark.parametrize(
    "text", ['"""', "it's '''", "\\N \\", "$day {x}", "a\x1b[2J\x7f", "  é\t<b>\n '", "\nx"]
)
def test_any_title_and_example_make_valid_files(player, site, text):
    site.puzzles[2026, 1] = Puzzle(title=text, example=text)
    player.travel("2026-12-02T00:00:00+00:00")
    player.run("new 2026 1").ok()
    assert "2026 day 1" in ast.get_docstring(ast.parse(player.read("plugins/y2026/day01.py")))
    assert examples(player, "plugins/y2026/day01.toml")[0]["input"].rstrip("\n") == text


def test_a_bundled_days_hints_are_not_copied(player, site):
    site.puzzles[2023, 10] = Puzzle()
    player.run("new 2023 10").ok()
    player.run("example 2023 10 --part1 1", b"S7\nLJ").ok()
    assert tomllib.loads(player.read("plugins/y2023/day10.toml")).keys() == {"example"}


def test_an_examples_parameters_reach_both_files(player, site):
    site.puzzles[2025, 8] = Puzzle()
    player.run("new 2025 8").ok("n_pairs")
    assert examples(player, "plugins/y2025/day08.toml")[0]["params"] == {"n_pairs": 10}
    assert player.run("test 2025 8 --json").ok().column("status") == ["unsolved"]


def test_the_workspace_can_replace_the_template(player):
    player.write("plugins/template.py", "# $year/$day: $title costs $5")
    player.run("new 2020 1").ok()
    assert player.read(PLUGIN) == "# 2020/1: Sums and Products costs $5\n"


@pytest.mark.parametrize("lack", ["token", "connection"])
def test_it_writes_what_it_can_and_the_rest_later(guest, site, lack):
    site.puzzles[2025, 2] = Puzzle()
    if lack == "connection":
        guest.log_in()
        guest.go_offline()
    guest.run("new 2025 2").ok("missing", lack)
    assert examples(guest, "plugins/y2025/day02.toml") == []
    guest.run("test 2025 2").ok("no example")
    guest.log_in()
    guest.go_online()
    guest.run("new 2025 2").ok()
    assert len(examples(guest, "plugins/y2025/day02.toml")) == 1


@pytest.mark.parametrize(
    ("zone", "now", "day"),
    [
        ("UTC-14", "2025-12-03T04:58:00+00:00", 3),
        ("UTC+12", "2025-12-03T04:58:00+00:00", 3),
        ("UTC-14", "2025-12-03T20:00:00+00:00", 3),
        ("UTC+8", "2025-12-01T04:59:00+00:00", 1),
    ],
)
def test_with_no_arguments_it_takes_tonights_puzzle_and_waits_for_it(player, site, zone, now, day):
    site.puzzles[2025, day] = Puzzle()  # a request before the unlock would get a 404
    player.env["TZ"] = zone
    player.travel(now)
    run = player.run("new").ok(f"y2025/day{day:02}.py", "your input is cached")
    assert ("unlocks in" in run.out) == ("T04" in now)
    assert len(site.requests) == 3


def test_out_of_season_it_asks_for_a_day(player):
    player.travel("2025-12-20T12:00:00+00:00")
    player.run("new").refused("no puzzle today", code=2)


def test_part_2s_answer_joins_the_players_edits(player, site):
    site.puzzles[2025, 2], name = Puzzle(), "plugins/y2025/day02.toml"
    player.run("new 2025 2").ok()
    edited = player.read(name) + "\n# my own\n[[example]]\ninput = '9'  # one number\npart1 = 9\n"
    player.write(name, edited.replace("\n", "\r\n").encode())
    player.solve(part2="None", at="y2025/day02.py")
    player.run("run --submit").ok("added part 2")
    assert [example.get("part2") for example in examples(player, name)] == [10, None]
    kept = [line for line in player.read(name).split("\r\n") if "part2" not in line]
    assert kept[1:] == edited.split("\n")


def test_a_full_disk_leaves_no_half_written_plugin_to_be_kept(guest):
    resource = pytest.importorskip("resource", reason="only POSIX can limit the size of a file")

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    guest.env["PYTHONDONTWRITEBYTECODE"] = "1"
    guest.run("new 2020 1", preexec_fn=fill_disk).refused("cannot write", "day01.py")
    assert list((guest.folder / PLUGIN).parent.iterdir()) == []
