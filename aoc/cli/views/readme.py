"""Format the README's tables as Markdown."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from aoc import events
from aoc.cli.views.output import duration, one_line
from aoc.scaffold.readme import Entry, Solution

HEAD = ["Day", "Puzzle", "Stars", "Solver", "Part 1", "Part 2"]
RULE = ["--:", "---", "---", "---", "--:", "--:"]


def markdown(entries: Iterable[Entry], folder: Path) -> list[str]:
    """Return the lines of one table for each year. Links are relative to `folder`."""
    lines = []
    for year, group in groupby(entries, lambda entry: entry.day.year):
        days = list(group)
        stars = sum(entry.day.stars for entry in days)
        total = f": {stars} of {2 * events.last_day(year)} stars" if stars else ""
        rows = [HEAD, RULE, *(row for entry in days for row in _rows(entry, folder))]
        lines += ["", f"### {year}{total}", "", *(f"| {' | '.join(row)} |" for row in rows)]
    return lines[1:]


def _rows(entry: Entry, folder: Path) -> Iterator[list[str]]:
    """Yield a row for each of the day's solvers. Only the first row names the day."""
    year, day, stars, _ = entry.day
    puzzle = _link(entry.title or f"Day {day}", f"https://adventofcode.com/{year}/day/{day}")
    first, *others = [_cells(solution, folder) for solution in entry.solutions] or [["", "", ""]]
    yield [str(day), puzzle, "⭐" * stars, *first]
    yield from (["", "", "", *cells] for cells in others)


def _cells(solution: Solution, folder: Path) -> list[str]:
    target = Path(os.path.relpath(solution.path, folder)).as_posix()
    times = ["" if seconds is None else duration(seconds) for seconds in solution.seconds.values()]
    return [_link(solution.path.name, quote(os.fsencode(target))), *times]


def _link(text: str, url: str) -> str:
    plain = re.sub(r"[\\`*\[\]<>|&~$]|\b_|_\b", r"\\\g<0>", one_line(text))
    return f"[{plain}]({url})"
