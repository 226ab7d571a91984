"""`aoc leaderboard`."""

import json

import click
import pytest
from player import finish
from rich.cells import cell_len
from standin import Board

from aoc.cli.commands.leaderboard import command
from aoc.cli.views import leaderboard as view
from aoc.site.scores import parse_board
from aoc.site.spacing import SavedReply

URL = "https://adventofcode.com/2023/leaderboard/private/view/7?view_key=k3y"
MEMBERS = {7: ("owner", {1: [65, 3700], 2: [200_000]}), 1: ("me", {1: [60]}), 3: (None, {})}


def shown(capsys, members, day=None):
    view.show(7, parse_board(Board(members).json(2023), 2023), SavedReply(), day, me=1)
    return capsys.readouterr().out.splitlines()


def test_two_runs_at_once_find_the_board_and_ask_for_it_once(player, site):
    site.boards[7] = Board(MEMBERS)
    table, day = map(finish, [player.fork(f"leaderboard 2023 {x}") for x in ("", "--day 1 --json")])
    table.ok(">  2     3  ☆ · ·", "(anonymous #3)", "you are #2 of 3", " s ago", "in 15 min")
    fields = ["rank", "id", "name", "stars", "score", "points", "part1", "part2"]
    assert [[record[field] for field in fields] for record in day.ok().records] == [
        [1, 7, "owner", 3, 8, 5, 65, 3700],
        [2, 1, "me", 1, 3, 3, 60, None],
        [3, 3, None, 0, 0, 0, None, None],
    ]
    assert [path.split("/")[-1] for path in site.paths] == ["settings", "private", "7.json"]


def test_a_shared_url_and_then_the_setting_with_no_token(guest, site):
    site.boards[7] = Board(MEMBERS, "k3y")
    assert "k3y" not in guest.run(["leaderboard", URL]).ok("2023, leaderboard 7 of owner").text
    guest.write("pyproject.toml", "[tool.aoc]\nboard = 7\n")
    guest.wait(7200)
    guest.run("leaderboard 2023").ok("3 members; fetched 2 h ago", "last copy", "no token")
    assert len(site.requests) == 1


@pytest.mark.parametrize(
    "words", [["--board", "7?view_key=k3y"], [URL, "--day", "26"], ["2025", URL, "--day", "0"]]
)
def test_bad_usage_does_not_repeat_the_key(words):
    with pytest.raises(click.UsageError) as caught:
        command.main(words, standalone_mode=False)
    assert "k3y" not in caught.value.format_message()


def test_the_site_says_how_many_days_there_are(player, site):
    player.travel("2026-12-20T00:00:00+00:00")
    board = json.loads(Board({1: ("me", {14: [60, 70]})}).json(2026))
    site.fail(".json", (200, json.dumps(board | {"num_days": 14})))
    player.run("leaderboard 2026 --board 7").ok(" 2 " + " ·" * 13 + " ★  me")
    player.run("leaderboard 2026 --board 7 --day 14").ok("0:01:10")
    player.run("leaderboard 2026 --board 7 --day 15").refused("1 to 14", code=2)


def test_a_days_times_and_gap(capsys):
    assert [line.split() for line in shown(capsys, MEMBERS, day=1)[3:5]] == [
        ["1", "5", "0:01:05", "1:01:40", "1:00:35", "owner"],
        [">", "2", "3", "0:01:00", "-", "-", "me"],
    ]
    assert "2d 07h" in shown(capsys, MEMBERS, day=2)[3]


@pytest.mark.parametrize("day", [None, 1])
def test_no_name_breaks_a_board_of_200(capsys, monkeypatch, day):
    monkeypatch.setenv("COLUMNS", "80")
    names = ["雪" * 50, "\x1b[2Ja\nb\tc\x9b\u202e\u2028", "[red]x[/] <b>", "🎅🏽" * 30, "x" * 99]
    lines = shown(capsys, {n: (names[n % 5], {1: [n]}) for n in range(200)}, day)
    assert max(map(cell_len, lines)) == 80
    assert max(line.count("🎅") for line in lines) == (9 if day else 4)  # four columns at worst
    assert all(line.isprintable() for line in lines)
    assert len({line.index("[red]x[/] <b>") for line in lines if "red" in line}) == 1
    assert sum(line[1:4].strip().isdigit() for line in lines[1:]) == 200
