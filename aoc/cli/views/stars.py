"""Draw stars and times, for both the calendar and the leaderboards."""

import sys

from aoc.cli.views.output import paint

# For 0, 1 and 2 stars. The shapes differ, so that they can be told apart without colour.
SHAPES = "·☆★" if (sys.stdout.encoding or "").lower().startswith("utf") else ".+*"
COLOURS = ["dim", "cyan", "yellow"]


def star(stars: int) -> str:
    return paint(SHAPES[stars], COLOURS[stars])


def legend() -> str:
    words = {2: "both parts", 1: "part 1", 0: "none"}
    return "   ".join(f"{star(stars)} {paint(text, 'dim')}" for stars, text in words.items())


def ruler(last_day: int) -> str:
    """Return the line of day numbers that goes above a row of stars, two columns for each day."""
    labelled = {1, *range(5, last_day + 1, 5)}
    if last_day - 1 not in labelled:  # or 10 and 11 would run together
        labelled.add(last_day)
    return "".join(f"{day if day in labelled else '':>2}" for day in range(1, last_day + 1))


def elapsed(seconds: int) -> str:
    """Return a time as in "1:02:03", or as in "2d 07h" if it is over a day."""
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours < 24 else f"{hours // 24}d {hours % 24:02}h"
