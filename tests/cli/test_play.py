"""`aoc play`, and the keys of a watch that are for reading."""

import shlex
import sys

from player import EXAMPLE, WINDOWS, until
from standin import Puzzle
from terminal import Terminal
from watching import save, summary

PAGER = """
    import os, sys
    text = open(sys.argv[1]).read() if sys.argv[1:] else sys.stdin.read()
    first_line = int(os.environ["LESS"].rpartition("+")[2].removesuffix("g"))
    print("the pager starts at", text.splitlines()[first_line - 1])
"""


def test_a_night_from_the_countdown_to_two_stars(player, site):
    site.puzzles[2026, 1] = Puzzle()
    player.travel("2026-12-01T04:59:00+00:00")
    with Terminal(player, "play") as terminal:
        terminal.expect("unlocks in")
        assert "Sums and Products" in summary(terminal, "example 1 expects 7 (a guess)")
        save(player, part2="prod(data)", at="y2026/day01.py")
        for part, answer in (1, 12), (2, 60):
            summary(terminal, f"s sends {answer} for part {part}")
            terminal.type("s")
        summary(terminal, "sent 60. That's the right answer!")
        terminal.type("q")
        assert terminal.wait() == 0
    assert site.posts == [(1, "12"), (2, "60")]


def test_outside_december_it_goes_on_with_the_day_edited_last(player):
    player.travel("2027-03-01T12:00:00+00:00")
    player.run("play").refused("holds no day yet")
    path = player.solve()
    source = path.read_text()
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    with Terminal(player, "play") as terminal:
        summary(terminal, "s sends 12 for part 1")
    assert path.read_text() == source


def test_e_runs_the_examples_alone_until_the_next_save(player):
    player.solve("print('on', len(data), 'numbers') or sum(data)", "None")
    player.write("plugins/y2020/day01.toml", EXAMPLE)
    with Terminal(player, "run --watch") as terminal:
        assert "on 3 numbers" in summary(terminal, "e runs the examples")
        terminal.type("e")
        screen = summary(terminal, "on 2 numbers")
        assert "on 3 numbers" not in screen
        assert "s sends" not in screen
        save(player)
        summary(terminal, "s sends 12")


def test_a_long_text_opens_in_a_pager_at_part_two(player, site):
    page, respond = "/2020/day/1", site.respond

    def respond_at_length(request, token):
        status, body = respond(request, token)
        more = "<p>More.</p>" * 20 if request.path == page else ""
        return status, body.replace("</article>", f"{more}</article>")

    site.respond = respond_at_length
    player.env["PAGER"] = shlex.join([sys.executable, str(player.write("../pager.py", PAGER))])
    player.solve(part2="None")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 12")
        for key, heading in ("t", "Day 1: Sums"), ("s", "Part Two"):
            terminal.type(key)
            summary(terminal, f"the pager starts at --- {heading}")
        until(lambda: WINDOWS or not terminal.is_as_found)  # there, keys need no setting


def test_w_explains_a_rejected_answer_and_leaves_the_watch_running(player, site):
    site.puzzles[2026, 1] = Puzzle("3\n4\n15\n6\n7\n", ("35", "7560"))
    player.solve("sum(number % 10 for number in data)", "None", at="y2026/day01.py")
    player.write("plugins/y2026/day01.toml", EXAMPLE.replace("part2 = 10\n", ""))
    player.travel("2026-12-01T05:10:00+00:00")
    with Terminal(player, "run --watch") as terminal:
        summary(terminal, "s sends 25")
        terminal.type("s")
        summary(terminal, "w looks for the cause")
        terminal.type("w")
        terminal.expect("suspects, not verdicts")
        terminal.expect("Which one")
        terminal.type("\n")
        summary(terminal, "25 was rejected")
        save(player, at="y2026/day01.py")
        summary(terminal, "s sends 35")
    assert site.posts == [(1, "25")]
