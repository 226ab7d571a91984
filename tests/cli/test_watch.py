"""`aoc run --watch`."""

import os

import pytest
from player import DELEGATES, EXAMPLE, has_ended, until
from terminal import Terminal


def test_every_save_runs_fresh_code_and_nothing_is_sent(player, site):
    player.write("pyproject.toml", "[tool.aoc]\nsubmit = true\n")
    player.write("plugins/y2020/helper.py", "N = 111")
    path = player.solve("__import__('plugins.y2020.helper', fromlist='N').N", "None")
    with Terminal(player, "run --watch") as terminal:
        terminal.expect("111")
        player.write("plugins/y2020/helper.py", "N = 222")
        terminal.expect("222")
        path.write_text("def (")
        terminal.expect("SyntaxError")
        player.solve("print('spinning', __import__('os').getpid(), 'now') or sum(iter(int, 1))")
        terminal.expect(" now")
        spinner = int(terminal.text.rpartition("spinning")[2].split()[0])
        player.solve()
        terminal.expect("part 2  60")
        with pytest.raises(ProcessLookupError):
            os.kill(spinner, 0)
        player.write("plugins/y2020/day01.toml", EXAMPLE.replace("7", "8"))
        terminal.expect("expected 8")
        terminal.type("\x03")
        assert terminal.wait() == 0
    assert site.posts == []


def test_a_save_also_stops_what_the_run_before_started(player):
    player.solve(DELEGATES)
    with Terminal(player, "run --watch") as terminal:
        until((player.folder / "child.pid").exists)
        player.solve()
        terminal.expect("part 2  60")
        until(lambda: has_ended(int(player.read("child.pid"))))


def test_a_save_of_the_input_file_runs_it_again(guest):
    guest.solve()
    guest.write("in.txt", "333")
    with Terminal(guest, "run 2020 1 --watch --input in.txt") as terminal:
        terminal.expect("333")
        guest.write("in.txt", "444")
        terminal.expect("444")
        assert "Traceback" not in terminal.text
