"""Waiting out a lock-out."""

import json
import re
from datetime import datetime, timedelta

import pytest
from standin import TOKEN, Puzzle, reply
from terminal import Terminal

pytestmark = pytest.mark.usefixtures("heals")

SUBMIT = "run 2020 1 --submit --part 1"


def test_a_wrong_answers_wait_is_remembered_for_every_day(player, site):
    site.puzzles[2020, 2] = Puzzle()
    player.solve("13", at="y2020/day02.py")
    assert "The site wants 1m" in player.run("run 2020 2 --submit --part 1").out
    player.solve()
    player.run(f"{SUBMIT} --no-wait").refused("not sent", "the site wants")
    assert site.posts == [(1, "13")]
    player.run(SUBMIT).ok("waiting")
    assert site.posts == [(1, "13"), (1, "12")]
    assert site.too_soon == 0


@pytest.mark.parametrize(("seconds", "words"), [(39, "the site wants 3"), (219, "3m 3")])
def test_a_lock_out_from_the_browser_is_waited_out_and_the_answer_sent_once(
    player, site, seconds, words
):
    player.solve()
    judge = site.judge

    def lock_out_and_judge(user, *answer):
        """The lock-out starts only now, so that a slow machine uses none of it up."""
        user.deadline, site.judge = player.now() + seconds, judge
        return judge(user, *answer)

    site.judge = lock_out_and_judge
    player.run(f"{SUBMIT} --no-wait").refused(words)
    player.run(f"{SUBMIT} --no-wait").refused("the site wants")
    player.run(SUBMIT).ok()
    assert site.posts == [(1, "12")] * 2
    assert site.too_soon == 1


def test_a_wait_of_no_stated_length_is_tried_once(player, site):
    player.solve()
    site.fail("/answer", reply("You gave an answer too recently."), times=5)
    assert player.run(SUBMIT).code == 1
    assert site.posts == [(1, "12")] * 2


def test_a_terminal_counts_down_and_ctrl_c_loses_nothing(player, site):
    player.solve()
    site.users[TOKEN].deadline = player.now() + 200
    sleepless, player.env["TEST_SLEEPLESS"] = player.env["TEST_SLEEPLESS"], "aocd.utils"
    with Terminal(player, SUBMIT) as terminal:
        terminal.expect("sending in 3m")
        terminal.expect("sending in 3m")
        terminal.type("\x03")
        assert terminal.wait() == 1
        assert "Traceback" not in terminal.text
    player.env["TEST_SLEEPLESS"] = sleepless
    player.run(f"{SUBMIT} --no-wait").refused("the site wants")
    assert len(site.posts) == 1


def test_a_log_entry_from_the_future_asks_no_more_than_its_own_wait(player, site):
    player.run("submit 2020 1 13")
    log = player.cache / "2020_01_post.json"
    [entry] = json.loads(log.read_text())
    later = datetime.fromisoformat(entry["when"]) + timedelta(hours=5)
    log.write_text(json.dumps([entry | {"when": str(later)}]))
    assert re.search(
        r"wants (1m|\d+s) before", player.run("submit 2020 1 12 --no-wait").refused().err
    )
