"""`aoc status`."""

from standin import Puzzle, play_here
from terminal import Terminal

from aoc.cli.views.calendar import show_years
from aoc.site.account import require_account
from aoc.site.calendar import Day


def test_status_asks_once_for_a_year_and_otherwise_never(player, site, monkeypatch):
    site.puzzles[2025, 1] = Puzzle(stars=2, times=("00:10:00", ">24h"))
    site.puzzles[2025, 3] = Puzzle(stars=1, times=("13:02:03",))
    play_here(player, monkeypatch)
    require_account().fetch_page(2025, 1)
    site.requests.clear()
    run = player.run("status 2025").ok("2025  ★ · ☆ · · · · · · · · ·   3/24  day", "3 stars")
    assert [line.split()[:7] for line in run.out.splitlines()[4:7:2]] == [
        ["1", "★", "Sums", "and", "Products", "0:10:00", ">24h"],
        ["3", "☆", "13:02:03", "1"],
    ]
    days = {(r.pop("year"), r.pop("day")): r for r in player.run("status --json").ok().records}
    assert days[2025, 3].items() >= {"stars": 1, "part1": 46923, "part2": None}.items()
    assert days[2025, 8].items() >= {"stars": 0, "solvers": ["default"], "examples": True}.items()
    assert len(site.requests) == 1
    player.go_offline()
    assert player.run("status 2025").ok("from the cache").out == run.out


def test_status_in_a_loop_asks_once_a_minute(player, site):
    site.puzzles[2020, 1].stars = 1
    first = player.run("status 2020").ok("1/50")
    site.puzzles[2020, 1].stars = 2
    assert player.run("status 2020").ok("from the cache", "asked again in").out == first.out
    assert site.paths == ["/2020/leaderboard/self"]
    player.wait(60)
    assert player.run("status 2020").ok("2/50").err == ""


def test_a_failed_request_is_not_repeated_at_once(player, site):
    site.fail("/self", (502, ""))
    for _ in range(2):
        player.run("status 2020").ok("HTTP 502")
    assert len(site.requests) == 1


def test_a_whole_year_fits_a_small_terminal(player, site, monkeypatch):
    for day in range(1, 26):
        site.puzzles[2020, day] = Puzzle(stars=2, times=("10:00:00", f"11:00:{day:02}"))
    play_here(player, monkeypatch)
    for day in 1, 24:
        require_account().fetch_page(2020, day)
    player.env |= {"COLUMNS": "80", "LINES": "24", "NO_COLOR": "1"}
    with Terminal(player, "status 2020") as terminal:
        terminal.expect("50 stars")
        assert terminal.wait() == 0
    lines = terminal.text.lstrip("\n").splitlines()  # Windows' console scrolls before it draws
    assert len(lines) < 24, lines
    assert max(map(len, lines)) <= 80
    assert all(f"11:00:{day:02}" in terminal.text for day in range(1, 26))
    assert terminal.text.count("Sums and") == 2


def test_a_year_is_one_line_that_fits(capsys):
    years = {year: [Day(year, day, 2, []) for day in range(1, 26)] for year in (2022, 2023, 2024)}
    show_years(years, {2022: {1, 2, 3, 5, 24, 25}, 2023: range(1, 26, 2), 2024: ()})
    lines = capsys.readouterr().out.splitlines()
    assert [line[55:] for line in lines[1:]] == [
        "  50/50  days 1-3 5 24-25",
        "  50/50  13 days",
        "  50/50",
    ]
    assert max(map(len, lines)) == 80
