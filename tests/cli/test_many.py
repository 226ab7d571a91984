"""Many days or accounts in one run."""

import json
import os
import signal

import psutil
import pytest
from player import DELEGATES, SLOWNESS, finish, has_ended, not_on_windows, until
from standin import TOKEN, Puzzle, User
from terminal import Terminal


@pytest.fixture(autouse=True)
def five_days(player, site):
    player.write("pyproject.toml", "[tool.aoc]\nbundled = false\n")
    for day in range(1, 6):
        site.puzzles[2020, day] = Puzzle(f"{day}\n10\n", (str(day + 10), str(day * 10)))
        player.solve(at=f"y2020/day{day:02}.py")


@pytest.mark.parametrize(
    ("arguments", "days"),
    [("2020", [1, 2, 3, 4, 5]), ("2020 5 1-2", [1, 2, 5]), ("--all --jobs 1", [1, 2, 3, 4, 5])],
)
def test_an_ordered_table_and_a_total(player, site, arguments, days):
    player.solve("__import__('time').sleep(0.2) or sum(data)")
    _head, *rows, total = player.run(f"run {arguments}").ok().out.splitlines()
    assert [(row.split()[1], row.split()[5]) for row in rows] == [(f"{d}", f"1{d}") for d in days]
    assert total.startswith(f"total: {len(days)} days")
    assert site.paths == ["/settings", *(f"/2020/day/{day}/input" for day in days)]


def test_downloads_are_throttled(player, site):
    """aocd sleeps before a fifth request in three seconds. A slow machine never gets there."""
    times, respond = [], site.respond
    site.respond = lambda *request: times.append(player.now()) or respond(*request)
    player.run("run 2020").ok()
    spans = [fifth - first for first, fifth in zip(times, times[4:])]
    assert player.clock.read_text() or min(spans) > 2  # the clock's file holds the sleeps


def test_a_day_that_hangs_crashes_or_dies_stops_no_other(player):
    player.solve(part2="__import__('time').sleep(600)")
    player.solve(part2="1 // 0", at="y2020/day02.py")
    player.solve(part2="__import__('os')._exit(0)", at="y2020/day03.py")
    player.solve(part2="__import__('ctypes').c_int.from_address(8).value", at="y2020/day04.py")
    run = player.run(f"run 2020 --timeout {SLOWNESS} --json")
    assert run.code == 1
    assert run.column("answer")[::2] == ["11", "12", "13", "14", "15"]
    assert run.column("status")[1::2] == ["timeout", "error", "error", "error", "unchecked"]
    assert "ZeroDivisionError" in run.err


def test_a_timeout_also_stops_what_the_day_started(player):
    player.solve(DELEGATES)
    process = player.fork(f"run 2020 1 2 --timeout {2 * SLOWNESS}")
    assert process.wait() == 1
    until(lambda: has_ended(int(player.read("child.pid"))))
    assert f"stopped after {2 * SLOWNESS} s" in finish(process).text


def stuck_workers(player):
    note_pid = "open(f\"{__import__('os').getpid()}.pid\", 'w').close()"
    for day in 1, 2:
        player.solve(f"{note_pid} or sum(iter(int, 1))", at=f"y2020/day{day:02}.py")
    return lambda: [int(path.stem) for path in player.folder.glob("*.pid")]


def test_ctrl_c_leaves_no_worker(player):
    workers = stuck_workers(player)
    with Terminal(player, "run 2020 --jobs 2") as terminal:
        terminal.expect("solving  [")
        until(lambda: len(workers()) == 2)
        terminal.type("\x03")
        assert terminal.wait() == 1
        assert "Traceback" not in terminal.text
        assert not any(map(psutil.pid_exists, workers()))


@not_on_windows("one process cannot send another a signal")
def test_sigterm_leaves_no_worker(player):
    workers = stuck_workers(player)
    process = player.fork("run 2020 --jobs 2")
    until(lambda: len(workers()) == 2)
    process.send_signal(signal.SIGTERM)
    assert finish(process).code == 1
    for pid in workers():
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_they_submit_when_told_to(player, site):
    player.run("run 2020 1 2 --submit").ok()
    assert site.posts == [(1, "11"), (2, "10"), (1, "12"), (2, "20")]


def test_every_account_is_checked_and_a_dead_one_stops_no_other(player, site):
    site.users["second"] = User(2, {(2020, 1): Puzzle("7\n8\n")})
    accounts = {"me": TOKEN, "gone": "stale", "you": "second"}
    (player.config / "tokens.json").write_text(json.dumps(accounts))
    run = player.run("run 2020 1 --all-accounts --part 1 --json").refused("entry 2", "expired")
    answers = dict(zip(run.column("account"), run.column("answer")))
    assert answers == {"me": "11", "gone": None, "you": "15"}


def test_check_learns_the_accepted_answers_once_and_never_posts(player, site):
    player.write("pyproject.toml", "[tool.aoc]\nbundled = false\nsubmit = true\n")
    site.puzzles[2020, 1].stars, site.puzzles[2020, 2].stars = 2, 1
    player.solve("13", at="y2020/day02.py")
    player.run("run 2020 1-3").ok("6 not submitted yet", "--check")
    site.requests.clear()
    run = player.run("run 2020 1-3 --check")
    assert run.code == 1
    assert "2 right, 1 wrong, 3 not submitted yet" in run.out
    assert site.paths == ["/2020/leaderboard/self", "/2020/day/1", "/2020/day/2"]
    site.requests.clear()
    player.run("run 2020 1 --check").ok("right")
    assert site.requests == []


def test_a_terminal_asks_before_it_sends_the_answers_of_bundled_solvers(player, site):
    player.write("pyproject.toml", "[tool.aoc]\n")
    site.puzzles[2020, 6] = Puzzle("ab\nb\n", ("2", "1"))
    with Terminal(player, "run 2020 5 6 --submit") as terminal:
        terminal.expect("For 1 of these days the solver is bundled")
        terminal.type("n\n")
        assert terminal.wait() == 0
    assert site.posts == [(1, "15"), (2, "50")]
