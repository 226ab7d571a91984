"""How the calendar and the leaderboards draw a day's stars, and the time that they took."""

import sys

from aoc.cli.views.output import paint

# Each has a shape of its own, so they read without colour. A pipe on Windows is not UTF-8.
SHAPES = "·☆★" if (sys.stdout.encoding or "").lower().startswith("utf") else ".+*"
COLOURS = ["dim", "cyan", "yellow"]


def star(stars: int) -> str:
    return paint(SHAPES[stars], COLOURS[stars])


def legend() -> str:
    words = {2: "both parts", 1: "part 1", 0: "none"}
    return "   ".join(f"{star(stars)} {paint(text, 'dim')}" for stars, text in words.items())


def ruler(last_day: int) -> str:
    """Day numbers, for cells of two columns whose star is in the second."""
    named = {1, *range(5, last_day + 1, 5)}
    if last_day - 1 not in named:  # or 10 and 11 would run together
        named.add(last_day)
    return "".join(f"{day if day in named else '':>2}" for day in range(1, last_day + 1))


def elapsed(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours < 24 else f"{hours // 24}d {hours % 24:02}h"
