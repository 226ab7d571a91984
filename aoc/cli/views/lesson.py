"""Show `aoc compare`: the two times, and the bundled solver's explanation and code."""

from collections.abc import Sequence

from rich.console import Console
from rich.syntax import Syntax

from aoc.cli.views.lines import verdict
from aoc.cli.views.output import duration, one_line, paint, terminal_width, wrap
from aoc.engine.compare import Comparison, seconds
from aoc.lessons import Lesson
from aoc.model import Result

MAX_WIDTH = 100


def lesson_text(title: str, comparisons: Sequence[Comparison], lesson: Lesson) -> str:
    """Return the whole page, with colours."""
    blocks = [
        paint(f"{title}: {lesson.title}", "bold"),
        "\n".join(_times_line(comparison) for comparison in comparisons if comparison.bundled),
        paint(f"Technique: {', '.join(lesson.techniques)}", "green") if lesson.techniques else "",
        *map(_fill, lesson.explanation.split("\n\n")),
        _highlight(lesson.code),
    ]
    return "\n\n".join(filter(None, blocks))


def _times_line(comparison: Comparison) -> str:
    part, own, bundled = comparison
    cells = [
        f"part {part}",
        f"yours {_time(own):>10}" if own else "",
        f"bundled {_time(bundled):>10}",
    ]
    own_seconds, bundled_seconds = seconds(own), seconds(bundled)
    if own_seconds and bundled_seconds and max(own_seconds, bundled_seconds) > 0.001:
        ratio = own_seconds / bundled_seconds
        if ratio > 1.5:
            cells.append(f"yours takes {ratio:,.1f} times as long")
        elif ratio < 1 / 1.5:
            cells.append(paint(f"yours is {1 / ratio:,.1f} times as fast", "green"))
    return "   ".join(filter(None, cells))


def _time(result: Result | None) -> str:
    """Return a result's time, or what went wrong in its place."""
    if result is None:
        return "-"
    if seconds(result) is not None:
        return duration(result.seconds)
    return f"({one_line(result.failure.message if result.failure else verdict(result))})"


def _fill(paragraph: str) -> str:
    """Wrap a paragraph to the terminal. A list or a diagram keeps its own lines."""
    if any(line.startswith((" ", "- ", "1. ")) for line in paragraph.split("\n")):
        return paragraph
    return "\n".join(wrap(" ".join(paragraph.split()), min(terminal_width(), MAX_WIDTH)))


def _highlight(code: str) -> str:
    console = Console()
    with console.capture() as capture:
        console.print(Syntax("", "python", theme="ansi_dark").highlight(code), soft_wrap=True)
    return capture.get().rstrip("\n")
