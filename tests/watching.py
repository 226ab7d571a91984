"""What the tests of `--watch` share."""

from player import NUMBERS

from aoc.text import replace_file

CHANGED = "a file has changed since that answer was computed, so nothing was sent"


def save(player, part1="sum(data)", part2="None", at="y2020/day01.py"):
    """Save a plugin in one step, so that it starts exactly one run."""
    replace_file(
        player.write("draft", NUMBERS.format(part1, part2)), player.folder / "plugins" / at
    )


def summary(terminal, words):
    """Wait for these words and the end of their run. Return the screen, in single spaces."""
    terminal.expect(words)
    terminal.expect("q quits")
    return " ".join(terminal.screen.split())
