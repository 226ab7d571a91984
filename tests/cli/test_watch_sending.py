"""The key `s` of a watch sends only what the player means to send."""

import threading
import time

import pytest
from player import EXAMPLE, until
from standin import Puzzle
from terminal import Terminal
from watching import CHANGED, save, summary


def hold(terminal, key, seconds, first_repeat=0.0):
    """Type as a keyboard does while a key is held down."""
    terminal.type(key)
    time.sleep(first_repeat)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        terminal.type(key)
        time.sleep(0.02)


def test_a_held_key_sends_one_part_and_the_next_needs_a_press_of_its_own(player, site):
    player.solve(part2="0")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 12 for part 1")
        hold(terminal, "s", 0.1, first_repeat=0.5)
        while "s sends 0 for part 2" not in terminal.text:
            hold(terminal, "s", 0.1)
        hold(terminal, "s", 1)
        time.sleep(1)
        assert site.posts == [(1, "12")]
        terminal.type("s")
        summary(terminal, "sent 0.")
    assert site.posts == [(1, "12"), (2, "0")]


def test_a_command_typed_into_the_watch_sends_nothing(player, site):
    player.solve(part2="None")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 12")
        terminal.type("l")
        time.sleep(0.3)
        terminal.type("s")
        terminal.expect("Send 12 for part 1? [y/N]")
        terminal.type("\n")
        summary(terminal, "not sent")
        assert site.posts == []
        terminal.type("s")
        terminal.expect("[y/N]")
        terminal.type("y")
        summary(terminal, "That's the right answer!")
    assert site.posts == [(1, "12")]


def test_a_word_that_starts_with_s_sends_nothing(player, site):
    player.solve(part2="None")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 12")
        terminal.type("su")
        time.sleep(0.5)
        terminal.type("s")
        terminal.expect("[y/N]")
    assert site.posts == []


@pytest.mark.parametrize(("text", "pause"), [("sudo ", 0.16), ("uv sync", 0.4)])
def test_a_command_that_is_typed_slowly_sends_nothing(player, site, text, pause):
    player.solve(part2="None")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 12")
        for key in text:
            terminal.type(key)
            time.sleep(pause)
        time.sleep(1)
        terminal.type("s")
        terminal.expect("[y/N]")
    assert site.posts == []


def test_a_save_while_the_page_is_fetched_sends_nothing(player, site):
    player.solve("13", "None")
    is_asked, may_reply, respond = threading.Event(), threading.Event(), site.respond

    def respond_slowly(request, token):
        if request.path == "/2020/day/1":
            is_asked.set()
            may_reply.wait(60)
        return respond(request, token)

    site.respond = respond_slowly
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 13")
        terminal.type("s")
        until(is_asked.is_set)
        save(player)
        may_reply.set()
        assert "s sends 12" in summary(terminal, CHANGED)
    assert site.posts == []


GO_EXISTS = "__import__('pathlib').Path('go').exists"
WAITS_FOR_GO = (
    "print('busy', flush=True) or "
    f"any(__import__('time').sleep(0.02) for _ in iter({GO_EXISTS}, 1))"
)


def test_an_input_that_is_refreshed_during_the_first_run_is_solved_again(player, site):
    player.solve(f"{WAITS_FOR_GO} or sum(data)", "None")
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("busy")
        site.puzzles[2020, 1].input = "30\n4\n5\n"
        player.run("fetch 2020 1 --refresh").ok()
        player.write("go", "")
        summary(terminal, "s sends 39")
        assert "s sends 12" not in terminal.text


def test_a_run_does_not_submit_the_answer_to_an_input_that_was_replaced(player, site):
    player.solve(f"{WAITS_FOR_GO} or sum(data)", "None")
    with Terminal(player, "run --submit") as terminal:
        terminal.expect("busy")
        site.puzzles[2020, 1].input = "30\n4\n5\n"
        player.run("fetch 2020 1 --refresh").ok()
        player.write("go", "")
        terminal.expect("not sent: your input has changed")
    assert site.posts == []


def test_part_2_goes_on_while_part_1_is_sent(player, site):
    site.puzzles[2025, 2] = Puzzle()
    player.solve(part2=f"len(data) > 2 and ({WAITS_FOR_GO}) or prod(data)", at="y2025/day02.py")
    player.write("plugins/y2025/day02.toml", EXAMPLE.replace("part2 = 10\n", ""))
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("s sends 12 for part 1   x stops")
        terminal.type("s")
        assert "part 2 still running 1 example right" in summary(terminal, "--- Part Two ---")
        player.write("go", "")
        summary(terminal, "s sends 60 for part 2")
        assert terminal.text.count("busy") == 1
    assert site.posts == [(1, "12")]
