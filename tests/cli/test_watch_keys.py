"""The screen and the keys of `--watch`."""

import psutil
from player import BIN, EXAMPLE, NUMBERS, WINDOWS, not_on_windows, until
from standin import Puzzle
from terminal import Terminal
from watching import CHANGED, save, summary

from aoc.text import replace_file


def test_a_night_with_a_wrong_guess_a_fix_and_both_stars_by_key(player, site):
    at, examples = "y2026/day01.py", "plugins/y2026/day01.toml"
    site.puzzles[2026, 1] = Puzzle(example_answers=("8", "10"))
    player.travel("2026-12-01T05:00:01+00:00")
    player.run("new 2026 1").ok()
    with Terminal(player, "run --watch") as terminal:
        assert "example 1 expects 8 (a guess)" in summary(terminal, "not solved yet")

        save(player, "[print('debug', i) for i in range(2000)] and sum(data)", at=at)
        screen = summary(terminal, "debug 1999")
        assert "part 1 held back example 1 gave 7, expected 8 (a guess)" in screen
        assert "your input part" not in screen
        terminal.type("s")
        summary(terminal, "there is no answer here to send")

        fixed = player.write("draft", player.read(examples).replace("= 8", "= 7"))
        replace_file(fixed, player.folder / examples)
        summary(terminal, "s sends 12 for part 1")
        assert site.posts == []
        terminal.type("s")
        screen = summary(terminal, "--- Part Two ---")
        assert "Multiplied: 10." in screen
        assert "sent 12. That's the right answer!" in screen
        assert "part 2 not solved yet example 1 expects 10 (a guess)" in screen

        save(player, part2="max(data)", at=at)
        screen = summary(terminal, "gave 5, expected 10")
        assert "Multiplied" not in screen
        assert "s sends" not in screen
        terminal.type("t")
        assert "Multiplied: 10." in summary(terminal, "--- Part Two ---")

        save(player, part2="print('computing') or prod(data)", at=at)
        summary(terminal, "s sends 60 for part 2")
        terminal.type("s")
        summary(terminal, "sent 60. That's the right answer!")
        assert terminal.text.count("computing") == 2  # the example and the input
        terminal.type("q")
        assert terminal.wait() == 0
        assert terminal.is_as_found
    assert site.posts == [(1, "12"), (2, "60")]


def test_a_guess_is_passed_by_a_key_and_a_yes(player, site):
    player.solve(part2="None")
    player.write("plugins/y2020/day01.toml", EXAMPLE.replace("7", "8 # guessed: 8"))
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "r runs your input anyway")
        terminal.type("r")
        summary(terminal, "s sends 12")
        for key, outcome in ("n", "not sent"), ("y", "looks wrong"):
            assert site.posts == []
            terminal.type("s")
            terminal.expect("anyway? [y/N]")
            terminal.type(key)
            summary(terminal, outcome)
        save(player)
        summary(terminal, "part 1  has its star")
    assert site.posts == [(1, "12")]


def test_a_cooldown_is_waited_out_unless_a_key_or_a_save_cancels_it(player, site):
    player.solve("13", "None")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 13")
        terminal.type("s")
        assert "next answer. `aoc why 2020 1" in summary(terminal, "The site wants 1m")
        terminal.type("s")
        summary(terminal, "not sent")
        save(player)
        summary(terminal, "s sends 12")
        for interrupt, outcome in [
            (lambda: terminal.type("x"), "stopped: nothing was sent"),
            (lambda: save(player, "0 + sum(data)"), CHANGED),
            (lambda: player.wait(61), "That's the right answer!"),
        ]:
            terminal.type("s")
            terminal.expect("x cancels")
            assert site.posts == [(1, "13")]
            interrupt()
            summary(terminal, outcome)
    assert site.posts == [(1, "13"), (1, "12")]
    assert site.too_soon == 0


def test_no_key_sends_an_answer_that_is_stale_or_was_not_on_the_screen(player, site):
    player.run("fetch 2020 1").ok()
    path = player.solve("111", "None")
    link = player.config / "link"  # a write through it tells the watch nothing
    link.hardlink_to(path)
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 111")
        terminal.type("r")  # a watch that has just begun looks at its files once more
        summary(terminal, "s sends 111")
        link.write_text(NUMBERS.format("222", "None"))
        terminal.type("s")
        assert "s sends 222" in summary(terminal, CHANGED)

        command = psutil.Process(terminal.process.pid)
        watch = command.children(recursive=True)[2] if WINDOWS else command  # after two launchers
        watch.suspend()
        until(lambda: WINDOWS or watch.status() == psutil.STATUS_STOPPED)
        save(player, "333")
        terminal.type("s")
        watch.resume()
        summary(terminal, "s sends 333")

        is_there = f"__import__('pathlib').Path({str(player.config / 'go')!r}).exists"
        save(player, f"print('busy') or any(iter({is_there}, True)) or 444")
        terminal.expect("busy")
        terminal.type("s")
        (player.config / "go").touch()
        assert "s sends 444" in summary(terminal, "s was pressed with no answer on the screen")
    assert site.posts == []


def test_a_slow_part_has_a_clock_and_delays_no_star(player, site):
    player.solve(part2="__import__('time').sleep(600)")
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("your input, part 2: ")
        terminal.expect("s sends 12 for part 1   x stops")
        terminal.type("s")
        summary(terminal, "That's the right answer!")
        terminal.type("r")
        terminal.expect("your input  part 1  12")
        terminal.type("x")
        assert "part 2 no answer" in summary(terminal, "stopped")
    assert site.posts == [(1, "12")]


def test_test_watch_runs_the_examples_alone(player, site):
    player.solve("6")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    with Terminal(player, "test --watch") as terminal:
        summary(terminal, "example 1 gave 6, expected 7")
        save(player, part2="prod(data)")
        screen = summary(terminal, "part 1  1 example right")
        assert "your input" not in screen
        terminal.type("s")
        summary(terminal, "there is no answer here to send")
    assert site.requests == []


def test_a_debugger_gets_the_keys_and_a_save_at_its_prompt_leaves_the_terminal_as_found(guest):
    guest.solve("breakpoint()")
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    with Terminal(guest, "test --watch") as terminal:
        terminal.expect("(Pdb)")
        terminal.type("p 'qrsx'.upper()\n")
        terminal.expect("QRSX")
        terminal.expect("(Pdb)")
        save(guest)
        summary(terminal, "1 example right")
        terminal.type("\x03")
        assert terminal.wait() == 0
        assert terminal.is_as_found


@not_on_windows("Ctrl-Z suspends no program")
def test_ctrl_z_hands_the_terminal_back_until_fg(guest):
    guest.solve()
    guest.write("plugins/y2020/day01.toml", EXAMPLE)
    guest.command = ["sh", "-mc"]
    with Terminal(guest, [f"'{BIN}/aoc' test --watch; echo back; read line; fg"]) as terminal:
        terminal.expect("q quits")
        terminal.type("\x1a")
        terminal.expect("back")
        assert terminal.is_as_found
        terminal.type("\n")
        until(lambda: not terminal.is_as_found)
        terminal.type("q")
        assert terminal.wait() == 0
