"""A bad network, a bad reply, a kill or a race loses nothing."""

import json
import os
import shutil
import signal

import pytest
from player import finish, not_on_windows, until
from standin import DROP, DROP_AFTER, HANG, page, reply

pytestmark = pytest.mark.usefixtures("heals")

SUBMIT = "run 2020 1 --submit --part 1"


@pytest.mark.parametrize(
    "fault", [DROP, (500, "Oops"), (302, ""), reply("Try the <em>fudge</em>."), (200, "")]
)
def test_an_unknown_outcome_is_not_repeated_but_may_be_sent_again(player, site, fault):
    player.solve()
    site.fail("/answer", fault)
    player.run(SUBMIT).refused("the outcome is unknown")
    assert site.posts == [(1, "12")]
    site.requests.clear()
    player.run(SUBMIT).ok()
    assert site.paths == ["/2020/day/1", "/2020/day/1/answer"]


def test_an_answer_that_was_accepted_unseen_is_learnt_from_the_page(player, site):
    player.solve()
    site.fail("/answer", DROP_AFTER)
    player.run(SUBMIT).refused("the outcome is unknown")
    player.run(SUBMIT).ok("already solved")
    assert site.posts == [(1, "12")]


@pytest.mark.parametrize(
    "fault", [(200, page("Sign in to the wifi")), (200, ""), (200, "\n"), (302, "Moved"), DROP]
)
def test_a_bad_download_is_not_kept(player, site, fault):
    player.solve()
    site.fail("/input", fault)
    player.run(SUBMIT).refused("try again")
    assert not list(player.cache.glob("*input*"))
    assert site.posts == []


def test_a_bad_puzzle_page_is_not_kept(player, site):
    player.solve()
    site.fail("/day/1", (200, page("Advent of Code is resting")))
    player.run(SUBMIT).refused("not the puzzle")
    assert not list(player.config.rglob("*.html"))
    assert site.posts == []


@pytest.mark.parametrize("path", ["/settings", "/input", "/day/1"])
def test_a_server_error_is_not_called_a_dead_token(player, site, path):
    player.solve()
    site.fail(path, (500, "Oops"))
    assert "token" not in player.run(SUBMIT).refused("HTTP 500").text
    assert site.posts == []


def test_with_no_network_a_cached_day_runs(player, site):
    player.solve()
    player.solve(at="y2020/day02.py")
    player.run(SUBMIT).ok()
    player.go_offline()
    assert player.run("run 2020 1 --json").ok().column("status") == ["right", "unchecked"]
    player.run("run 2020 2").refused("connection")
    player.run("run 2020 1 --submit").refused("connection")
    assert site.posts == [(1, "12")]


@pytest.mark.parametrize(
    "name", ["token2id.json", "*_input.txt", "*_post.json", "*a_answer.txt", "*.html"]
)
def test_a_file_that_a_kill_left_empty(player, site, name):
    player.solve()
    player.run(SUBMIT).ok()
    next(player.config.rglob(name)).write_text("")
    player.run("run 2020 1 --submit").ok()
    assert site.posts == [(1, "12"), (2, "60")]
    assert all(path.stat().st_size for path in player.config.rglob(name))


def test_a_page_that_plain_aocd_kept_as_the_input(player, site):
    player.run("fetch 2020 1").ok()
    (player.cache / "2020_01_input.txt").write_text(page("Sign in to the wifi"))
    assert player.run("fetch 2020 1").out == "3\n4\n5\n"


def test_the_whole_records_of_a_cut_off_log_are_kept(player, site):
    for guess in "100", "5":
        player.solve(guess)
        player.run(SUBMIT)
    log = player.cache / "2020_01_post.json"
    log.write_text(log.read_text()[:-30])
    player.solve("150")
    player.run(SUBMIT).refused("100 already was")
    player.solve()
    player.run(SUBMIT).ok()
    assert [record["value"] for record in json.loads(log.read_text())][::2] == ["100", "12"]


@pytest.mark.parametrize("guess", ["12", "13"])
def test_six_runs_at_once_make_one_post(player, site, guess):
    player.solve(guess)
    runs = [finish(process) for process in [player.fork(SUBMIT) for _ in range(6)]]
    assert [run.code for run in runs] == [int(guess != "12")] * 6
    assert site.posts == [(1, guess)]
    assert site.paths.count("/2020/day/1/input") == 1


def test_the_sites_control_characters_do_not_reach_the_terminal(player, site):
    player.solve("13")
    site.fail("/answer", reply("That's not the right answer\x1b]0;title\x07\x9b2J."))
    site.fail("/answer", reply("Hello\x1b[2J"))
    text = player.run(SUBMIT).text
    player.solve("14")
    text += player.run(SUBMIT).text
    assert "title" in text
    assert "Hello" in text
    assert text.replace("\n", "").isprintable()


def test_nothing_is_sent_that_cannot_be_recorded(player, site):
    player.solve("13")
    player.run("fetch 2020 1").ok()
    for writes in "0123":
        shutil.rmtree(player.config / "prose", ignore_errors=True)
        run = player.run(SUBMIT, env=player.env | {"TEST_WRITES": writes})
        run.refused("No space left")
    assert site.posts == []


def test_a_verdict_that_the_disk_has_no_room_for_is_still_shown(player, site):
    player.solve("13")
    player.run("fetch 2020 1").ok()
    run = player.run(SUBMIT, env=player.env | {"TEST_WRITES": "4"})
    assert "too high" in run.out
    assert "could not be recorded" in run.err


@not_on_windows("one process cannot send another a signal")
def test_a_signal_while_the_reply_is_pending(player, site):
    player.solve()
    site.fail("/answer", HANG)
    process = player.fork(SUBMIT)
    until(lambda: site.posts)
    os.kill(process.pid, signal.SIGTERM)
    assert "12 was on its way" in finish(process).err
    player.run(SUBMIT).ok("may have been judged already")
