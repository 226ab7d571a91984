"""Show hints."""

from collections.abc import Sequence

from aoc.cli.views.output import one_line, say, say_wrapped
from aoc.engine.hint import Hint


def show_hints(shown: Sequence[Hint], total: int, how: str) -> None:
    """Print the hints, with all but the last one dimmed. `how` is the way to ask for the next."""
    year, day, part, level, _ = shown[-1]
    say(f"{year} day {day} part {part}", "bold")
    for hint in shown:
        say("")
        colour = None if hint.level == level else "dim"
        say_wrapped(f"Hint {hint.level} of {total}: {one_line(hint.text)}", colour)
    say("")
    if level < total:
        say_wrapped(f"{how} shows the next one.", "dim")
    else:
        say_wrapped("That is the last one. If your answer is still wrong, try `aoc why`.", "dim")
